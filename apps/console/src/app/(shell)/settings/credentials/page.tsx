export { Credentials as default } from '@/settings/credentials.tsx';
