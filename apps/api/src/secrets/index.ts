import type { Feature } from '../http/feature.ts';
import { SecretsController } from './secrets.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [SecretsController], messages };
