import type { Feature } from '../http/feature.ts';
import { CallsController } from './calls.controller.ts';
import * as messages from './messages.ts';
import { RunnersController } from './runners.controller.ts';

export const feature: Feature = { controllers: [RunnersController, CallsController], messages };
