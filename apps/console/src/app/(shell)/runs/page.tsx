export { Runs as default } from '@/runs/runs.tsx';
