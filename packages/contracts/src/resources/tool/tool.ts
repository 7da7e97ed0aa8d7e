import { z } from 'zod';
import { CAPS } from '../../caps.ts';
import { strict } from '../../problem.ts';
import { jsonObject, name, usd } from '../../values.ts';
import { expression, type Link } from '../check.ts';
import { effectFields } from './effect.ts';
import { guardFields } from './guards.ts';
import { httpTarget } from './http.ts';
import { mcpTarget } from './mcp.ts';
import { runnerTarget } from './runner.ts';

export const effectClass = z.enum(['read', 'idempotent', 'write']);
export type EffectClass = z.infer<typeof effectClass>;

export const TRANSPORTS = ['http', 'mcp', 'runner'] as const;

const example = strict({ args: jsonObject, note: z.string().max(2000).optional() });

export const toolResource = strict({
  kind: z.literal('Tool'),
  name,
  description: z.string().default(''),
  details: z.string().optional().describe('The long description, which the model reads on demand'),
  examples: z.array(example).max(20).optional(),
  input: jsonObject.default({ type: 'object', properties: {} }).describe('JSON Schema of the arguments'),
  output: jsonObject.optional().describe('JSON Schema of the result'),
  shape: expression.optional().describe('What the model reads in place of the whole `result`'),
  effect: effectClass.default('write'),
  labels: z.array(name).max(50).default([]),
  http: httpTarget.optional(),
  mcp: mcpTarget.optional(),
  runner: runnerTarget.optional(),
  bind: z.record(z.string(), expression).optional().describe('Arguments set by CEL and hidden from the model'),
  price: strict({ usd: usd.max(1_000_000) })
    .optional()
    .describe('What one call costs, against limits and budgets'),
  freshSeconds: z.number().nonnegative().optional().describe("How long a read's result holds; 300 by default"),
  timeoutSeconds: z.number().positive().max(3600).default(30),
  retries: z.int().min(0).max(10).default(3),
  maxResultBytes: z.int().min(256).max(CAPS.resultBytes).default(262_144),
  ...effectFields,
  ...guardFields,
}).meta({ id: 'Tool' });
export type ToolResource = z.infer<typeof toolResource>;

/** MCP and runner tools can carry data anywhere, until an admin says that they are `internal`. */
export function labelsOf({ labels, mcp, runner }: ToolResource): string[] {
  const isExternal = (mcp ?? runner) !== undefined && !labels.includes('internal');
  return isExternal ? [...new Set([...labels, 'external'])] : labels;
}

export interface ToolLink extends Link {
  /** The field that names the tool. */
  path: string;
  /** Whether the other tool is only asked, and so must be a read. */
  isProbe: boolean;
}

/** The other tools that Keelson may call on behalf of this one. */
export function linksOf(resource: ToolResource): ToolLink[] {
  const { preconditions = [], unchanged, dryRun, job, readBack, reconcile, compensate, fallback = [] } = resource;
  const probes: [string, Partial<Link> | undefined][] = [
    ...preconditions.map((check, index): [string, Partial<Link>] => [`preconditions[${index}]`, check]),
    ...Object.entries({ unchanged, dryRun, 'job.poll': job?.poll, readBack, reconcile }),
  ];
  return [
    ...probes.flatMap(([path, probe]) =>
      probe?.tool ? { path, tool: probe.tool, args: probe.args, isProbe: true } : [],
    ),
    ...(compensate ? [{ ...compensate, path: 'compensate', isProbe: false }] : []),
    ...fallback.map((tool, index) => ({ tool, path: `fallback[${index}]`, isProbe: false })),
  ];
}
