import type { PolicyResource, Rule, Total } from '@keelson/contracts';
import { compileExpression, EXPRESSION_LIMIT_MS } from '../expression.ts';
import { TooCostly, withinTime } from '../time-limit.ts';
import { placeIn, wrongType, type Finding } from './findings.ts';
import { ANY, ofType, recordOf, type Type } from './shape.ts';
import type { Toolbox } from './toolbox.ts';
import { FIXED_VARIABLES } from './variables.ts';
import { Walker, type Scope, type Setting, type Value } from './walker.ts';

type Basis = Omit<Setting, 'report'>;

const FIXED = Object.entries(FIXED_VARIABLES).map(([name, shape]): [string, Value] => [name, { shape, certain: true }]);

function basisOf(patterns: string[], toolbox: Toolbox | undefined, ifMissing: string | undefined): Basis {
  return { toolbox, patterns, ifMissing, args: toolbox?.argumentsOf(patterns) ?? { shape: ANY, certain: false } };
}

function checkExpression(
  path: string,
  source: string,
  wanted: Type,
  basis: Basis,
  variables: Scope['variables'],
): Finding[] {
  const findings = new Map<string, Finding>();
  const report = (offset: number, message: string, isFault: boolean): void => {
    const key = `${isFault} ${message}`;
    if (!findings.has(key)) findings.set(key, { path, message: `${placeIn(source, offset)}: ${message}`, isFault });
  };
  new Walker({ ...basis, report }).expect(compileExpression(source).ast, { variables, guards: [] }, wanted);
  return [...findings.values()];
}

function checkEach(each: string, basis: Basis): { item: Value; findings: Finding[] } {
  const findings: Finding[] = [];
  const report = (offset: number, message: string, isFault: boolean): void =>
    void findings.push({ path: 'each', message: `${placeIn(each, offset)}: ${message}`, isFault });
  const walker = new Walker({ ...basis, report, ifMissing: basis.ifMissing && 'the rule matches the whole call.' });
  let [list, owner] = [basis.args, 'args'];
  for (const key of each.split('.').slice(1)) {
    list = walker.select(list, owner, key, { offset: owner.length + 1, isGuarded: false });
    owner += `.${key}`;
  }
  const fault = wrongType(each, list.shape, 'list');
  if (fault) report(0, fault, list.certain);
  return { item: { ...list, shape: list.shape.item() }, findings };
}

/** A schema can be made to unfold without end. The gate does not depend on this check, so giving up is safe. */
function bounded(check: () => Finding[], path: string): Finding[] {
  try {
    return withinTime(EXPRESSION_LIMIT_MS, check);
  } catch (error) {
    if (!(error instanceof TooCostly || error instanceof RangeError || error instanceof URIError)) throw error;
    return [{ path, message: "It is too intricate to check against the tools' schemas", isFault: false }];
  }
}

/** The rule must compile. Without a toolbox, only what does not depend on tools is checked. */
export function checkRule(rule: Rule, { totals = [] }: PolicyResource, toolbox: Toolbox | undefined): Finding[] {
  const { tools, each, when, verdict } = rule;
  if (each === undefined && when === undefined) return [];
  return bounded(() => {
    const basis = basisOf(tools, toolbox, verdict === 'allow' ? undefined : 'the rule matches. Guard it with has().');
    const { item, findings = [] } = each === undefined ? {} : checkEach(each, basis);
    if (when === undefined) return findings;
    const sums = recordOf(Object.fromEntries(totals.map(({ name }) => [name, ofType('number')])));
    const variables = new Map<string, Value | string>([
      ...FIXED,
      ['args', basis.args],
      ['totals', { shape: sums, certain: true }],
      ['item', item ?? 'There is an item only in a rule with `each`, such as each: args.accounts'],
    ]);
    return [...findings, ...checkExpression('when', when, 'boolean', basis, variables)];
  }, 'when');
}

export function checkTotal({ tools, amount }: Total, toolbox: Toolbox | undefined): Finding[] {
  return bounded(() => {
    const basis = basisOf(tools, toolbox, 'the total is unknown. Give it a value: has(…) ? … : 0');
    const absent = [...Object.keys(FIXED_VARIABLES), 'totals', 'item'];
    const variables = new Map<string, Value | string>(
      absent.map((name) => [name, `An amount can read only args, not ${name}`]),
    );
    return checkExpression('amount', amount, 'number', basis, variables.set('args', basis.args));
  }, 'amount');
}
