export { Contexts as default } from '@/contexts/contexts.tsx';
