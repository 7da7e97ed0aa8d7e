import type { Feature } from '../http/feature.ts';
import { McpServersController } from './mcp-servers.controller.ts';
import * as messages from './messages.ts';

export const feature: Feature = { controllers: [McpServersController], messages };
