export { Workers as default } from '@/operator/workers.tsx';
