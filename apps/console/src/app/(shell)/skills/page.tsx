export { Skills as default } from '@/resources/kinds/skills.tsx';
