import type { Schemas } from '@keelson/sdk';
import type { Budget } from './budget.ts';

export interface Amounts {
  usd: string;
  tokens: string;
}

export interface Override extends Amounts {
  subject: string;
}

/** A budget as its form holds it. */
export interface Draft extends Amounts, Pick<Budget, 'name' | 'scope' | 'period'> {
  description: string;
  alertAt: string;
  overrides: Override[];
}

type Limit = Schemas['Allowance']['limit'];

const typed = ({ usd, tokens }: Limit): Amounts => ({ usd: String(usd ?? ''), tokens: String(tokens ?? '') });

export const draftOf = (budget: Partial<Budget> = {}): Draft => ({
  name: budget.name ?? '',
  description: budget.description ?? '',
  scope: budget.scope ?? 'tenant',
  period: budget.period ?? 'month',
  ...typed(budget),
  alertAt: budget.alertAt?.join(', ') ?? '80',
  overrides: Object.entries(budget.overrides ?? {}).map(([subject, own]) => ({ subject, ...typed(own) })),
});

function limitOf({ usd, tokens }: Amounts, whose: string): Limit {
  if (!usd && !tokens) throw new Error(`Give ${whose} a limit in dollars, in tokens or in both.`);
  return { ...(usd && { usd: Number(usd) }), ...(tokens && { tokens: Number(tokens) }) };
}

function percentagesIn(text: string): number[] {
  return (text.match(/[^\s,%]+/g) ?? []).map((word) => {
    if (Number(word) > 0 && Number(word) <= 100) return Number(word);
    throw new Error(`An alert is a percentage above 0 and up to 100, which “${word}” is not.`);
  });
}

function overridesOf({ scope, overrides }: Draft): Budget['overrides'] {
  if (scope === 'tenant' || overrides.length === 0) return undefined;
  for (const [subject, own] of Map.groupBy(overrides, (override) => override.subject))
    if (own.length > 1) throw new Error(`“${subject}” has more than one override. Keep one.`);
  return Object.fromEntries(overrides.map((own) => [own.subject, limitOf(own, `the override for “${own.subject}”`)]));
}

/** Throws what the person should mend. */
export const resourceOf = (draft: Draft): Schemas['Budget'] => ({
  kind: 'Budget',
  name: draft.name,
  description: draft.description || undefined,
  scope: draft.scope,
  period: draft.period,
  ...limitOf(draft, 'the budget'),
  alertAt: percentagesIn(draft.alertAt),
  overrides: overridesOf(draft),
});
