export { Agents as default } from '@/resources/kinds/agents.tsx';
