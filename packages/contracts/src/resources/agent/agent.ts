import { z } from 'zod';
import { CAPS } from '../../caps.ts';
import { strict } from '../../problem.ts';
import { count, jsonObject, name, usd } from '../../values.ts';
import { agentContexts } from './contexts.ts';
import { contextSettings, forcedCall } from './context.ts';
import { memorySettings } from './memory.ts';
import { stateClasses } from './state.ts';

export const limits = strict({
  turns: count,
  toolCalls: count,
  tokens: count,
  seconds: z.number().nonnegative().max(31_536_000),
  usd: usd.max(1_000_000),
});
export type Limits = z.infer<typeof limits>;

export const limitOverrides = limits.partial().meta({ id: 'Limits' });

export const DEFAULT_LIMITS: Limits = { turns: 25, toolCalls: 100, tokens: 2_000_000, seconds: 900, usd: 5 };

export const agentResource = strict({
  kind: z.literal('Agent'),
  name,
  description: z.string().optional(),
  model: name,
  directives: z.string().default(''),
  tools: z.array(name).max(1000).default([]),
  skills: z.array(name).max(CAPS.skillsPerAgent).optional().describe('Each shows as a line until it is loaded'),
  contexts: agentContexts.optional(),
  output: jsonObject.optional().describe('JSON Schema that the answer must satisfy'),
  limits: limitOverrides.optional().describe('Per invocation'),
  context: contextSettings.optional(),
  forced: z.array(forcedCall).max(50).optional(),
  state: stateClasses.optional(),
  memory: memorySettings.optional().describe('What it keeps from one run to the next'),
  onFailure: z.literal('compensate').optional().describe('Undo what an invocation did if it fails or is refused'),
}).meta({ id: 'Agent' });
export type AgentResource = z.infer<typeof agentResource>;
