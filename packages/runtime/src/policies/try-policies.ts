import {
  Problem,
  suggestion,
  type PolicyTestReport,
  type PolicyTestResult,
  type PolicyTestsBody,
  type PolicyTrial,
  type PolicyTrialBody,
} from '@keelson/contracts';
import { Rulebook } from '@keelson/policy';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';
import { withDrafts } from './drafts.ts';
import { runTests } from './run-tests.ts';
import { BadTrial, Trials } from './trials.ts';

/** Runs the tests of the draft policies, or of the current ones if no draft is a policy. */
export async function testPolicies(runtime: Runtime, caller: Caller, body: PolicyTestsBody): Promise<PolicyTestReport> {
  const { drafts, catalog, isOperator, warnings } = await withDrafts(runtime, caller, body.resources);
  const drafted = drafts.filter((draft) => draft.kind === 'Policy');
  const trials = new Trials(catalog, isOperator);
  const tests: PolicyTestResult[] = [];
  for (const policy of drafted.length > 0 ? drafted : catalog.ofKind('Policy')) {
    const index = drafted.length > 0 ? drafts.indexOf(policy) : undefined;
    for (const result of await runTests(policy, trials)) tests.push({ ...result, index });
  }
  const passed = tests.filter((test) => test.passed).length;
  return { passed, failed: tests.length - passed, tests, warnings };
}

export async function tryCall(runtime: Runtime, caller: Caller, body: PolicyTrialBody): Promise<PolicyTrial> {
  const { catalog, policies, revision, isOperator, warnings } = await withDrafts(runtime, caller, body.resources);
  const trials = new Trials(catalog, isOperator);
  const agent = body.agent ?? trials.agentWith(body.tool);
  const known = [...catalog.namesOf('Agent'), ...policies.flatMap(({ agents = [] }) => agents)];
  try {
    if (agent !== undefined && !isOperator && !known.includes(agent)) {
      throw new BadTrial('agent', `There is no agent "${agent}".${suggestion(agent, known)}`);
    }
    return { ...trials.judge(new Rulebook(policies, revision), { ...body, agent }), agent, warnings };
  } catch (error) {
    throw error instanceof BadTrial
      ? Problem.of('invalid_request', [{ path: error.path, message: error.message }])
      : error;
  }
}
