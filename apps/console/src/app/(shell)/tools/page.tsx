export { Tools as default } from '@/resources/kinds/tools.tsx';
