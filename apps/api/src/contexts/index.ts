import type { Feature } from '../http/feature.ts';
import { DocumentsController } from './documents.controller.ts';
import * as messages from './messages.ts';
import { SearchController } from './search.controller.ts';

export const feature: Feature = { controllers: [DocumentsController, SearchController], messages };
