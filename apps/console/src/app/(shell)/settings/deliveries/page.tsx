export { Deliveries as default } from '@/settings/webhooks/deliveries.tsx';
