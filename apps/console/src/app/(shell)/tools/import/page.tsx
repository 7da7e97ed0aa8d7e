export { ImportTools as default } from '@/openapi/import-tools.tsx';
