export { Members as default } from '@/settings/members/members.tsx';
