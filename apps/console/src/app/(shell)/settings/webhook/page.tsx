export { Webhook as default } from '@/settings/webhooks/webhook.tsx';
