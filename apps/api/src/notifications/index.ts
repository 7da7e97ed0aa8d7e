import type { Feature } from '../http/feature.ts';
import { DeliveriesController } from './deliveries.controller.ts';
import * as messages from './messages.ts';
import { WebhooksController } from './webhooks.controller.ts';

export const feature: Feature = { controllers: [DeliveriesController, WebhooksController], messages };
