import type { PolicyResource, PolicyTestResult, Verdict } from '@keelson/contracts';
import { Rulebook } from '@keelson/policy';
import { givingWay } from './giving-way.ts';
import { BadTrial, type Trials } from './trials.ts';

type Test = NonNullable<PolicyResource['tests']>[number];

function mismatchOf({ expect, rule }: Test, { ruling, rules }: Verdict): string | undefined {
  if (ruling === expect && (rule === undefined || rules.some(({ id }) => id === rule))) return undefined;
  const behind = rules.map(({ id, error }) => `"${id}"${error ? ` (which could not be evaluated: ${error})` : ''}`);
  return `Expected ${expect}${rule ? ` by "${rule}"` : ''}, but got ${ruling} by ${behind.join(', ')}`;
}

function outcomeOf(test: Test, rulebook: Rulebook, trials: Trials): Pick<PolicyTestResult, 'message' | 'verdict'> {
  try {
    const { verdict } = trials.judge(rulebook, test);
    return { message: mismatchOf(test, verdict), verdict };
  } catch (error) {
    if (error instanceof BadTrial) return { message: `${error.path}: ${error.message}` };
    throw error;
  }
}

/** A policy is tested alone, with the built-in rules, so that a change to another cannot break its tests. */
export async function runTests(policy: PolicyResource, trials: Trials): Promise<PolicyTestResult[]> {
  if (!policy.tests?.length) return [];
  const rulebook = new Rulebook([{ version: 0, ...policy }], 0);
  const results: PolicyTestResult[] = [];
  for (const [index, test] of policy.tests.entries()) {
    const agent = test.agent ?? policy.agents?.[0] ?? trials.agentWith(test.tool);
    const outcome = await givingWay(() => outcomeOf({ ...test, agent }, rulebook, trials));
    const passed = outcome.message === undefined;
    results.push({ policy: policy.name, path: `tests[${index}]`, name: test.name, passed, ...outcome });
  }
  return results;
}
