import type { Feature } from '../http/feature.ts';
import { CredentialsController } from './credentials.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [CredentialsController], messages };
