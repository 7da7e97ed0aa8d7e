import type { Feature } from '../http/feature.ts';
import { QuotasController } from './quotas.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [QuotasController], messages };
