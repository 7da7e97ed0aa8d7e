export { Models as default } from '@/resources/kinds/models.tsx';
