import type { Feature } from '../http/feature.ts';
import { MemoriesController } from './memories.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [MemoriesController], messages };
