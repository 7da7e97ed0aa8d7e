export { Webhooks as default } from '@/settings/webhooks/webhooks.tsx';
