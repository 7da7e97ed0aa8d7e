import type { Issue, PolicyResource, Resource } from '@keelson/contracts';
import { BUILT_IN_TOOLS } from '@keelson/engine';
import { checkRule, checkTotal, coversTool, overrideOf, Toolbox, type Finding } from '@keelson/policy';
import type { Catalog } from '../resources/catalog.ts';
import { givingWay } from './giving-way.ts';

export type Placed = Issue & { about: Resource };

export interface Findings {
  faults: Placed[];
  warnings: Placed[];
}

function toolboxOf(catalog: Catalog): Toolbox {
  const own = catalog.ofKind('Tool').map(({ name, effect, labels, input, bind }) => ({
    traits: { name, effect, labels, builtIn: false },
    input,
    bind,
  }));
  const builtIn = [...BUILT_IN_TOOLS.values()].map(({ traits, offer }) => ({ traits, input: offer.schema }));
  return new Toolbox([...own, ...builtIn]);
}

function overridesOf(policy: PolicyResource, changed: readonly Resource[], toolbox: Toolbox): Placed[] {
  const isNew = changed.includes(policy);
  return policy.rules.flatMap((rule, index) =>
    toolbox.covered(rule.tools).flatMap(({ traits }) => {
      const message = overrideOf(rule, policy, traits);
      if (message === undefined) return [];
      if (isNew) return { about: policy, path: `rules[${index}]`, message };
      const about = changed.find(({ kind, name }) => kind === 'Tool' && name === traits.name);
      return about ? { about, path: 'labels', message } : [];
    }),
  );
}

/** Checks the policies that are `changed`, and of the others each rule and total that speaks of a changed tool. */
export async function checkTypes(changed: readonly Resource[], next: Catalog, isOperator: boolean): Promise<Findings> {
  const findings: Findings = { faults: [], warnings: [] };
  const toolbox = isOperator ? undefined : toolboxOf(next);
  const tools = changed.flatMap(({ kind, name }) => (kind === 'Tool' ? name : []));
  const changedAmong = (patterns: string[], source = ''): string | undefined =>
    tools.find((name) => source.includes(name) || coversTool(patterns, { name, builtIn: false }));

  for (const policy of next.ofKind('Policy')) {
    const isNew = changed.includes(policy);
    const add = async (place: string, cause: string | undefined, check: () => Finding[]): Promise<void> => {
      if (!isNew && cause === undefined) return;
      for (const { path, message, isFault } of await givingWay(check)) {
        const told = isNew ? message : `${message} (after the change to Tool/${cause})`;
        findings[isFault ? 'faults' : 'warnings'].push({ about: policy, path: `${place}.${path}`, message: told });
      }
    };
    for (const [index, total] of (policy.totals ?? []).entries()) {
      await add(`totals[${index}]`, changedAmong(total.tools), () => checkTotal(total, toolbox));
    }
    for (const [index, rule] of policy.rules.entries()) {
      await add(`rules[${index}]`, changedAmong(rule.tools, rule.when), () => checkRule(rule, policy, toolbox));
    }
    if (toolbox) findings.warnings = findings.warnings.concat(overridesOf(policy, changed, toolbox));
  }
  return findings;
}
