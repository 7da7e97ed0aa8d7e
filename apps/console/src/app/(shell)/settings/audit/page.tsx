export { Audit as default } from '@/settings/audit.tsx';
