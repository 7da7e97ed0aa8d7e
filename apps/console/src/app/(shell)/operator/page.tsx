export { Tenants as default } from '@/operator/tenants.tsx';
