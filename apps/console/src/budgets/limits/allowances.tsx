import type { Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useApiPages } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Loaded } from '@/kit/states.tsx';
import { Table } from '@/kit/table.tsx';
import { useNames } from '../names.ts';
import { SCOPE_WORDS, type Budget } from './budget.ts';
import { percentUsed, STANDING_COLUMNS, type Standing } from './standings.tsx';

type Allowance = Schemas['Allowance'];

const NOTHING = { usd: 0, tokens: 0 };
const PAGE_SIZE = 1000;

/** The API lists only those who have spent in this period. */
function unspent({ scope, usd, tokens, overrides = {} }: Budget, listed: Allowance[]): Allowance[] {
  const seen = new Set(listed.map(({ subject }) => subject));
  const entitled = scope === 'tenant' ? [[null, {}] as const] : Object.entries(overrides);
  return entitled
    .filter(([subject]) => !seen.has(subject))
    .map(([subject, own]) => ({ subject, limit: { usd, tokens, ...own }, spent: NOTHING, held: NOTHING }));
}

function standingOf(
  budget: Budget,
  { subject, ...amounts }: Allowance,
  names: Map<string, string> | undefined,
): Standing {
  const { scope, period, alertAt, overrides = {} } = budget;
  const nobody = scope === 'tenant' ? SCOPE_WORDS.tenant : `Runs with no ${scope}`;
  return {
    ...amounts,
    id: subject ?? '',
    label: subject === null ? nobody : (names?.get(subject) ?? subject),
    overridden: subject !== null && Object.hasOwn(overrides, subject),
    period,
    alertAt,
  };
}

export function Allowances({ budget }: { budget: Budget }): ReactNode {
  const { name, scope } = budget;
  const keyNames = useNames(useCan('administer') && scope === 'key' ? 'key' : undefined).data;
  const query = useApiPages(
    ['budgets', 'allowances', name],
    (api, cursor, signal) =>
      api.GET('/v1/budgets/{name}/allowances', {
        params: { path: { name }, query: { cursor, limit: PAGE_SIZE } },
        signal,
      }),
    { live: true },
  );
  const table = (listed: Allowance[]): ReactNode => {
    const rows = [...listed, ...(query.hasNextPage ? [] : unspent(budget, listed))]
      .map((allowance) => standingOf(budget, allowance, keyNames))
      .toSorted((one, other) => percentUsed(other) - percentUsed(one));
    if (rows.length === 0) return <p className="p-4 text-muted">No {scope} has spent anything in this period.</p>;
    return (
      <Table
        label={`Allowances of ${name}`}
        rows={rows}
        paging={query}
        columns={STANDING_COLUMNS}
        rowKey={({ id }) => id}
      />
    );
  };
  return (
    <div className="flex max-h-80 flex-col border-t">
      <Loaded query={query}>{table}</Loaded>
    </div>
  );
}
