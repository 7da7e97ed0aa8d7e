export { OperatorAudit as default } from '@/operator/audit.tsx';
