import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { strict } from '../problem.ts';
import { jsonObject, name, usd } from '../values.ts';
import { headers, httpUrl } from './secret.ts';

export const effectClass = z.enum(['read', 'idempotent', 'write']);
export type EffectClass = z.infer<typeof effectClass>;

export const expression = z.string().min(1).max(CAPS.expressionLength);

export const toolResource = strict({
  kind: z.literal('Tool'),
  name,
  description: z.string().default(''),
  input: jsonObject.default({ type: 'object', properties: {} }).describe('JSON Schema of the arguments'),
  effect: effectClass.default('write'),
  labels: z.array(name).max(50).default([]),
  http: strict({
    url: httpUrl,
    method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']).default('POST'),
    headers: headers.optional(),
    signed: z.boolean().default(false).describe('Send a Keelson-Token header that proves the run, user and call'),
  }),
  bind: z.record(z.string(), expression).optional().describe('Arguments set by CEL and hidden from the model'),
  price: strict({ usd: usd.max(1_000_000) })
    .optional()
    .describe('What one call costs, against limits and budgets'),
  timeoutSeconds: z.number().positive().max(3600).default(30),
  retries: z.int().min(0).max(10).default(3),
  maxResultBytes: z.int().min(256).max(CAPS.resultBytes).default(262_144),
}).meta({ id: 'Tool' });
export type ToolResource = z.infer<typeof toolResource>;
