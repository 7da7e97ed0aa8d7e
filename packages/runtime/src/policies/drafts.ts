import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { Problem, type Issue, type Json, type PolicyResource, type Resource, type Versioned } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { Catalog, placedIn } from '../resources/catalog.ts';
import { brokenReferences, ownFaults, warningsOf } from '../resources/checks.ts';
import { parseResources } from '../resources/parse.ts';
import type { Runtime } from '../runtime.ts';
import { checkTypes, type Placed } from './check-types.ts';

/** The configuration as it would be with the drafts applied. */
export interface Drafted {
  drafts: Resource[];
  catalog: Catalog;
  /** The operator's too. A draft has the version 0. */
  policies: Versioned<PolicyResource>[];
  revision: number;
  isOperator: boolean;
  warnings: Issue[];
}

/** Throws for the faults that apply would find in the policies and tools, other than failing tests. */
export async function withDrafts({ configurations }: Runtime, caller: Caller, given: Json[] = []): Promise<Drafted> {
  const current = await configurations.at(caller.tenantId, caller.revision);
  const drafts = given.length > 0 ? parseResources(given) : [];
  const catalog = new Catalog([...current.all(), ...drafts]);
  const isOperator = caller.principalKind === 'operator';
  const placed = (issue: Placed): Issue => placedIn(drafts, issue);

  const [faults, warnings]: [Placed[], Placed[]] = [[], []];
  for (const about of drafts.filter(({ kind }) => kind === 'Policy' || kind === 'Tool')) {
    const hasReferences = about.kind === 'Policy' && !isOperator;
    for (const issue of ownFaults(about)) faults.push({ ...issue, about });
    for (const issue of hasReferences ? brokenReferences(about, catalog, []) : []) faults.push({ ...issue, about });
    for (const issue of hasReferences ? warningsOf(about, catalog) : []) warnings.push({ ...issue, about });
    await yieldToOthers();
  }
  const findings = faults.length > 0 ? { faults, warnings: [] } : await checkTypes(drafts, catalog, isOperator);
  if (findings.faults.length > 0) throw Problem.of('invalid_resources', findings.faults.map(placed));

  const own = catalog.ofKind('Policy').map((policy) => ({ version: 0, ...policy }));
  return {
    drafts,
    catalog,
    policies: isOperator ? own : [...current.operatorPolicies, ...own],
    revision: current.revision,
    isOperator,
    warnings: [...warnings, ...findings.warnings].map(placed),
  };
}
