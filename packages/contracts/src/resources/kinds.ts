import type { z } from 'zod';
import { agentResource } from './agent/agent.ts';
import { budgetResource } from './budget.ts';
import { contextResource } from './context.ts';
import { mcpServerResource } from './mcp-server.ts';
import { modelResource } from './model.ts';
import { policyResource } from './policy.ts';
import { serviceResource } from './service.ts';
import { skillResource } from './skill/skill.ts';
import { toolResource } from './tool/tool.ts';
import { webhookResource } from './webhook.ts';

/** Each kind's schema, and the name of its collection in the API. */
export const RESOURCE_KINDS = {
  Model: { schema: modelResource, collection: 'models' },
  Tool: { schema: toolResource, collection: 'tools' },
  McpServer: { schema: mcpServerResource, collection: 'mcp-servers' },
  Skill: { schema: skillResource, collection: 'skills' },
  Policy: { schema: policyResource, collection: 'policies' },
  Agent: { schema: agentResource, collection: 'agents' },
  Context: { schema: contextResource, collection: 'contexts' },
  Budget: { schema: budgetResource, collection: 'budgets' },
  Webhook: { schema: webhookResource, collection: 'webhooks' },
  Service: { schema: serviceResource, collection: 'services' },
} as const;

export type Kind = keyof typeof RESOURCE_KINDS;
export const KINDS = Object.keys(RESOURCE_KINDS) as [Kind, ...Kind[]];

export type ResourceOf<K extends Kind> = z.infer<(typeof RESOURCE_KINDS)[K]['schema']>;
export type Resource = ResourceOf<Kind>;

/** One immutable version of a resource. */
export type Versioned<R extends Resource = Resource> = R & { version: number };
