import type { Feature } from '../http/feature.ts';
import * as messages from './messages.ts';
import { OverviewController } from './overview.controller.ts';

export const feature: Feature = { controllers: [OverviewController], messages };
