import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { strict } from '../problem.ts';
import { count, instant, json, jsonObject, name } from '../values.ts';
import { budgetPeriod } from './budget.ts';
import { expression } from './check.ts';

export const ruling = z.enum(['allow', 'approve', 'block']);
export type Ruling = z.infer<typeof ruling>;

export const approver = z.enum(['reviewer', 'user']);

const tools = z
  .array(z.string().min(1).max(CAPS.nameLength))
  .min(1)
  .default(['*'])
  .describe('Names, in which * is any text');
const seconds = z.number().positive().max(31_536_000);
const groups = z.array(name).min(1).max(100);

const approvalTerms = {
  quorum: z.int().min(1).max(20).optional().describe('How many different reviewers must approve; 1 by default'),
  reviewers: groups.optional().describe('The groups whose members may approve; any reviewer by default'),
  approver: approver.optional().describe("user: the run's end user confirms, in the team's own app"),
  allowSelf: z.boolean().optional().describe('Whoever started the run, or for whom it runs, may approve'),
  escalate: strict({ afterSeconds: seconds, to: groups.optional() }).optional(),
  expiresInSeconds: seconds.optional().describe('72 hours by default; expiry denies'),
};

const rule = strict({
  id: name,
  tools,
  each: z
    .string()
    .regex(/^args(\.[A-Za-z_]\w*){1,8}$/, 'Expected the path of a list in the arguments, such as args.accounts')
    .optional()
    .describe('Judges each item of this list separately, as `item`'),
  when: expression.optional(),
  verdict: ruling,
  reason: z.string().max(2000).optional(),
  shadow: z.boolean().optional().describe('Records that the rule matched, and changes no verdict'),
  exempt: z.array(z.literal('taint')).optional(),
  ...approvalTerms,
}).check(({ value, issues }) => {
  const fault = (field: string, message: string): number =>
    issues.push({ code: 'custom', input: value, path: [field], message });
  for (const term of Object.keys(approvalTerms)) {
    if (term in value && value.verdict !== 'approve') fault(term, 'Only a rule with the verdict approve takes this');
  }
  if (value.exempt && value.verdict !== 'allow') fault('exempt', 'Only a rule with the verdict allow takes this');
  if (value.approver === 'user' && (value.reviewers || (value.quorum ?? 1) > 1)) {
    fault('approver', 'The end user is one person and in no group; add a second rule for reviewers');
  }
});
export type Rule = z.infer<typeof rule>;

const total = strict({
  name: z
    .string()
    .max(100)
    .regex(/^[A-Za-z_]\w*$/, 'Rules read it as totals.NAME, so it has only letters, digits and _'),
  tools,
  amount: expression.default('1').describe('What a call adds, over args; by default calls are counted'),
  per: z.enum(['run', 'user']).default('run'),
  period: budgetPeriod.optional().describe('For a total per user; day by default'),
}).refine(({ per, period }) => per === 'user' || !period, {
  path: ['period'],
  error: 'Only a total per user has a period',
});
export type Total = z.infer<typeof total>;

/** A call and its circumstances, made up in order to see what a policy says. */
export const trialCall = strict({
  tool: name,
  args: jsonObject.default({}),
  agent: name.optional(),
  user: jsonObject.optional(),
  now: instant.optional(),
  run: strict({
    metadata: jsonObject,
    turns: count,
    toolCalls: count,
    tokens: count,
    usd: z.number(),
    untrusted: z.boolean(),
    private: z.boolean(),
  })
    .partial()
    .optional(),
  calls: z
    .array(
      strict({
        tool: name,
        args: jsonObject.default({}),
        outcome: z.enum(['ok', 'error', 'denied']).default('ok'),
        result: json.optional(),
      }),
    )
    .max(1000)
    .optional()
    .describe("The run's earlier calls"),
  totals: z
    .record(z.string(), z.number().nonnegative())
    .optional()
    .describe('Where totals per user stood before this call'),
});
export type TrialCall = z.infer<typeof trialCall>;

const policyTest = strict({
  name: z.string().min(1).max(500),
  ...trialCall.shape,
  expect: ruling,
  rule: name.optional().describe('A rule that must be behind the verdict'),
});

export const policyResource = strict({
  kind: z.literal('Policy'),
  name,
  description: z.string().optional(),
  agents: z.array(name).min(1).optional().describe("All of the tenant's by default"),
  totals: z.array(total).max(50).optional(),
  rules: z.array(rule).max(CAPS.rulesPerPolicy),
  tests: z.array(policyTest).max(1000).optional(),
}).meta({ id: 'Policy' });
export type PolicyResource = z.infer<typeof policyResource>;
