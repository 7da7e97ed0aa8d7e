import type { Feature } from '../http/feature.ts';
import { FilesController } from './files.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [FilesController], messages };
