export { OperatorPolicies as default } from '@/policies/policies.tsx';
