export { Runners as default } from '@/runners/runners.tsx';
