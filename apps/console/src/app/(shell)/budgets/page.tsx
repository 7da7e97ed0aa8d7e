export { Budgets as default } from '@/budgets/budgets.tsx';
