import type { Feature } from '../http/feature.ts';
import { BudgetsController } from './budgets.controller.ts';
import { UsageController } from './usage.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [BudgetsController, UsageController], messages };
