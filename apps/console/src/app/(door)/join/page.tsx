export { Join as default } from '@/sign-in/join.tsx';
