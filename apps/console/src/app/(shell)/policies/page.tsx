export { Policies as default } from '@/policies/policies.tsx';
