import type { Feature } from '../http/feature.ts';
import { ErasureController } from './erasure.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [ErasureController], messages };
