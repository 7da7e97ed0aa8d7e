export { Account as default } from '@/settings/account.tsx';
