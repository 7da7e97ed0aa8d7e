import type { Feature } from '../http/feature.ts';
import { KeysController } from './keys.controller.ts';
import { MembersController } from './members.controller.ts';
import { TenantsController } from './tenants.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [KeysController, MembersController, TenantsController], messages };
