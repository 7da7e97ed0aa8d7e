export { Data as default } from '@/settings/data/data.tsx';
