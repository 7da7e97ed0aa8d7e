import type { Feature } from '../http/feature.ts';
import { KillSwitchesController } from './kill-switches.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [KillSwitchesController], messages };
