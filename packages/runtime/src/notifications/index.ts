export { Courier } from './courier.ts';
export { forgetOldDeliveries, listDeliveries, readDelivery, redeliver, testWebhook } from './delivery-log.ts';
export { enableWebhook, readWebhookStatus } from './disabling.ts';
