export { Playground as default } from '@/playground/playground.tsx';
