import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { verdict } from '../events.ts';
import { issue, strict } from '../problem.ts';
import { ruling, trialCall } from '../resources/policy.ts';
import { count, instant, json, jsonObject } from '../values.ts';

const drafts = z.array(json).max(CAPS.resourcesPerApply);
const resources = drafts.optional().describe('Drafts, which stand in for the current resources of the same name');
const warnings = z.array(issue).describe('What applying the drafts would warn of');

export const policyTestsBody = strict({ resources }).prefault({});
export type PolicyTestsBody = z.infer<typeof policyTestsBody>;

const testResult = z.object({
  policy: z.string(),
  index: count.optional().describe("The policy's position in the request, if it is a draft"),
  path: z.string().describe('Such as `tests[0]`'),
  name: z.string(),
  passed: z.boolean(),
  message: z.string().optional().describe('Why it failed'),
  verdict: verdict.optional().describe('Absent if the call could not be judged'),
});
export type PolicyTestResult = z.infer<typeof testResult>;

export const policyTestReport = z
  .object({ passed: count, failed: count, tests: z.array(testResult), warnings })
  .meta({ id: 'PolicyTestReport' });
export type PolicyTestReport = z.infer<typeof policyTestReport>;

export const policyTrialBody = strict({ ...trialCall.shape, resources });
export type PolicyTrialBody = z.infer<typeof policyTrialBody>;

export const policyTrial = z
  .object({
    verdict,
    agent: z.string().optional().describe('The agent that the call was judged for'),
    args: jsonObject.describe('As the rules saw them, with defaults and bound arguments'),
    warnings,
  })
  .meta({ id: 'PolicyTrial' });
export type PolicyTrial = z.infer<typeof policyTrial>;

export const backtestBody = strict({
  policies: drafts.describe('Drafts, which stand in for the current policies of the same name'),
  since: instant.optional().describe('Leaves out earlier calls; they still count in history and totals'),
});
export type BacktestBody = z.infer<typeof backtestBody>;

const example = z
  .object({
    runId: z.string(),
    callId: z.string(),
    at: instant,
    agent: z.string(),
    tool: z.string(),
    args: jsonObject.optional().describe("Absent if they are long; the run's log has them"),
    edited: z.literal(true).optional().describe("These are a reviewer's arguments"),
    before: verdict,
    after: verdict,
  })
  .meta({ id: 'BacktestExample' });
export type BacktestExample = z.infer<typeof example>;

const examples = z.array(example);
const itemCounts = z.object({ allow: count, approve: count, block: count });

export const backtest = z
  .object({
    calls: count,
    changed: count.describe('The calls whose ruling differs from the recorded one'),
    changes: z.array(z.object({ from: ruling, to: ruling, count, examples })),
    items: z
      .object({ count, from: itemCounts, to: itemCounts, examples })
      .describe('The batches whose items are judged differently, and how many of their items get each ruling'),
    shadow: z.array(
      z.object({
        policy: z.string(),
        rule: z.string(),
        ruling,
        matched: count,
        count: count.describe('The calls whose ruling it would change if shadow rules were enforced'),
        examples,
      }),
    ),
    warnings,
  })
  .meta({ id: 'Backtest' });
export type Backtest = z.infer<typeof backtest>;
