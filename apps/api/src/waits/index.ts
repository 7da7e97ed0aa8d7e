import type { Feature } from '../http/feature.ts';
import { ApprovalsController } from './approvals.controller.ts';
import { WaitsController } from './waits.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [ApprovalsController, WaitsController], messages };
