import type { Feature } from '../http/feature.ts';
import { ActionsController } from './actions.controller.ts';
import { CallbacksController } from './callbacks.controller.ts';
import { RunsController } from './runs.controller.ts';
import { EventsController } from './events.controller.ts';
import { DeadLettersController } from './dead-letters.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = {
  controllers: [RunsController, EventsController, DeadLettersController, CallbacksController, ActionsController],
  messages,
};
