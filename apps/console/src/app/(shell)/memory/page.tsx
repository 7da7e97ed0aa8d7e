export { Memories as default } from '@/memory/memories.tsx';
