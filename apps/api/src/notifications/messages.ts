import {
  enableWebhook,
  listDeliveries,
  readDelivery,
  readWebhookStatus,
  redeliver,
  testWebhook,
} from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const Redeliver = defineCommand(redeliver);
export const TestWebhook = defineCommand(testWebhook);
export const EnableWebhook = defineCommand(enableWebhook);

export const ListDeliveries = defineQuery(listDeliveries);
export const ReadDelivery = defineQuery(readDelivery);
export const ReadWebhookStatus = defineQuery(readWebhookStatus);
