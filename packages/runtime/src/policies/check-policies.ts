import type { Resource } from '@keelson/contracts';
import type { Catalog } from '../resources/catalog.ts';
import { checkTypes, type Findings } from './check-types.ts';
import { runTests } from './run-tests.ts';
import { Trials } from './trials.ts';

/** What the policies in `next` get wrong about its tools, as far as the `changed` resources bear on it. */
export async function checkPolicies(
  changed: readonly Resource[],
  next: Catalog,
  { isOperator }: { isOperator: boolean },
): Promise<Findings> {
  const findings = await checkTypes(changed, next, isOperator);
  if (findings.faults.length > 0) return findings;
  const tools = new Set(changed.flatMap(({ kind, name }) => (kind === 'Tool' ? name : [])));
  const trials = new Trials(next, isOperator);
  for (const policy of next.ofKind('Policy')) {
    const called = (policy.tests ?? []).flatMap((test) => [test, ...(test.calls ?? [])]);
    if (!changed.includes(policy) && !called.some(({ tool }) => tools.has(tool))) continue;
    for (const { passed, path, name, message } of await runTests(policy, trials)) {
      if (!passed) findings.faults.push({ about: policy, path, message: `The test "${name}" fails: ${message}` });
    }
  }
  return findings;
}
