export { Door as default } from '@/sign-in/door.tsx';
