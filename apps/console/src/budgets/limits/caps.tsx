import { dataOf, type Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Card, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';
import { Table } from '@/kit/table.tsx';
import { dayOf, startOfMonth } from '../days.ts';
import { totalOf, useUsage } from '../spend/usage.ts';
import { useToday } from '../spend/view.ts';
import type { Budget } from './budget.ts';
import { formatLimit, PERIOD_WORDS, STANDING_COLUMNS } from './standings.tsx';

function CapTable({ caps, budgets }: { caps: Schemas['Cap'][]; budgets: Budget[] }): ReactNode {
  const today = useToday();
  const starts = { day: dayOf(today), month: dayOf(startOfMonth(today)), total: '' };
  const usage = useUsage({
    groupBy: ['day'],
    from: caps.some(({ period }) => period === 'total') ? undefined : starts.month,
  });
  return (
    <Loaded query={usage}>
      {(days) => (
        <Table
          label="Caps"
          columns={STANDING_COLUMNS}
          rowKey={({ id }) => id}
          rows={caps.map(({ period, ...limit }, index) => ({
            id: String(index),
            label: `${formatLimit(limit)} ${PERIOD_WORDS[period]}`,
            period,
            limit,
            spent: totalOf(days.filter(({ day }) => (day ?? '') >= starts[period])),
            // Only budgets tell what is held, and each tells it for the whole tenant.
            held: budgets.find((budget) => budget.period === period)?.held,
          }))}
        />
      )}
    </Loaded>
  );
}

export function Caps({ budgets }: { budgets: Budget[] }): ReactNode {
  const caps = useApiQuery(['budgets', 'caps'], async ({ api }) => (await dataOf(api.GET('/v1/me'))).tenant.caps);
  return (
    <Section
      title="The operator’s caps"
      description="These hold whatever the budgets say. Only the operator can change them."
    >
      <Card className="p-0">
        <Loaded query={caps}>
          {(all) =>
            all.length > 0 ? (
              <CapTable caps={all} budgets={budgets} />
            ) : (
              <p className="p-4 text-muted">This tenant has no cap.</p>
            )
          }
        </Loaded>
      </Card>
    </Section>
  );
}
