import { KINDS } from '@keelson/contracts';
import type { Feature } from '../http/feature.ts';
import { ApplyController } from './apply.controller.ts';
import { BreakersController } from './breakers.controller.ts';
import { ConnectionsController } from './connections.controller.ts';
import { kindController } from './kind.controller.ts';
import { OpenApiImportController } from './openapi-import.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = {
  controllers: [
    ApplyController,
    BreakersController,
    ConnectionsController,
    OpenApiImportController,
    ...KINDS.map(kindController),
  ],
  messages,
};
