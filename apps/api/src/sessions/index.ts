import type { Feature } from '../http/feature.ts';
import { LinksController } from './links.controller.ts';
import { SessionController } from './session.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [SessionController, LinksController], messages };
