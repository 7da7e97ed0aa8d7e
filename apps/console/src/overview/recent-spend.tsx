import type { ReactNode } from 'react';
import { lastDays } from '@/budgets/days.ts';
import { Figure, Figures } from '@/budgets/figure.tsx';
import { SpendChart } from '@/budgets/spend/chart.tsx';
import { MonthFigures } from '@/budgets/spend/month-figures.tsx';
import { plotOf } from '@/budgets/spend/series.ts';
import { spendersOf, totalOf, useUsage } from '@/budgets/spend/usage.ts';
import { useToday } from '@/budgets/spend/view.ts';
import { formatUsd } from '@/kit/format.ts';
import { Card, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';

export function RecentSpend(): ReactNode {
  const days = lastDays(30, useToday());
  const query = useUsage({ ...days, groupBy: ['day', 'agent'] });
  return (
    <Section title="Spend">
      <Loaded query={query}>
        {(usage) => (
          <>
            <Figures>
              <Figure
                href="/budgets/?period=today"
                label="Today"
                value={formatUsd(totalOf(usage.filter(({ day }) => day === days.to)).usd)}
                note="Since midnight UTC"
              />
              <Figure href="/budgets/" label="Last 30 days" value={formatUsd(totalOf(usage).usd)} />
              <MonthFigures href="/budgets/?period=month" />
            </Figures>
            {usage.length > 0 && (
              <Card className="p-0">
                <SpendChart plot={plotOf(spendersOf(usage, 'agent'), 'agent', days)} />
              </Card>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
