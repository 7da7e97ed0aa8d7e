import type { Feature } from '../http/feature.ts';
import * as messages from './messages.ts';
import { PolicyTestingController } from './policy-testing.controller.ts';

export const feature: Feature = { controllers: [PolicyTestingController], messages };
