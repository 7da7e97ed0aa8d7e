export { OperatorAccount as default } from '@/operator/account.tsx';
