import type { Feature } from '../http/feature.ts';
import { AuditController } from './audit.controller.ts';
import { LogController } from './log.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [AuditController, LogController], messages };
