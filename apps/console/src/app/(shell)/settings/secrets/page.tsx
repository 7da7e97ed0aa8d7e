export { Secrets as default } from '@/settings/secrets.tsx';
