export { RunPage as default } from '@/trace/run-page.tsx';
