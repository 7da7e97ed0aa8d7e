import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { issue, strict } from '../problem.ts';
import { KINDS } from '../resources/kinds.ts';
import { count, instant, json } from '../values.ts';

export const applyBody = strict({
  resources: z.array(json).max(CAPS.resourcesPerApply),
  expectedVersions: z
    .record(z.string().max(2 * CAPS.nameLength), z.int().positive().nullable())
    .optional()
    .describe('By `Kind/name`: the version that a resource must be at, or null if it must not exist'),
  discover: z.boolean().optional().describe('With false, no MCP server is asked for the tools newly taken from it'),
});
export type ApplyBody = z.infer<typeof applyBody>;
export const applyQuery = strict({
  dryRun: z.stringbool().default(false).meta({ type: 'boolean', description: 'Check, and change nothing' }),
});

export const applyResult = z
  .object({
    dryRun: z.boolean(),
    changes: z.array(
      z.object({
        kind: z.enum(KINDS),
        name: z.string(),
        action: z.enum(['created', 'updated', 'unchanged', 'deleted']),
        version: count,
      }),
    ),
    warnings: z.array(issue),
  })
  .meta({ id: 'ApplyResult' });
export type ApplyResult = z.infer<typeof applyResult>;

/** What the API adds to a resource when it is read. */
export const versionStamp = z.object({ version: count, appliedAt: instant, appliedBy: z.string() });
export type VersionStamp = z.infer<typeof versionStamp>;

const amounts = z.object({ usd: z.number(), tokens: count });
export const budgetStanding = z
  .object({ spent: amounts, held: amounts })
  .describe('In the current period, of all whom the budget covers together');
export type BudgetStandingView = z.infer<typeof budgetStanding>;

export const allowanceView = budgetStanding
  .extend({
    subject: z
      .string()
      .nullable()
      .describe('The agent, end user or key; null for the tenant, or for runs without a user'),
    limit: amounts.partial(),
  })
  .meta({ id: 'Allowance' });
export type AllowanceView = z.infer<typeof allowanceView>;
