export { Services as default } from '@/resources/kinds/services.tsx';
