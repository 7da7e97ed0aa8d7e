export { Keys as default } from '@/settings/keys/keys.tsx';
