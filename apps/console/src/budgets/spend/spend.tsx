import { ChartColumn } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { formatPlural, formatTokens, formatUsd } from '@/kit/format.ts';
import { Card, Section } from '@/kit/page.tsx';
import { EmptyState, Loaded } from '@/kit/states.tsx';
import { Figure, Figures } from '../figure.tsx';
import { SpendChart } from './chart.tsx';
import { SpendControls } from './controls.tsx';
import { DownloadButton } from './download.tsx';
import { MonthFigures } from './month-figures.tsx';
import { plotOf } from './series.ts';
import { Spenders } from './spenders.tsx';
import { spendersOf, totalOf, useUsage, type Usage } from './usage.ts';
import { useSpendView, type SpendView } from './view.ts';

function Nothing({ days }: SpendView): ReactNode {
  return (
    <EmptyState icon={ChartColumn} title="Nothing was spent">
      {days.from > days.to
        ? 'The first day is after the last. Choose other days.'
        : 'Choose a longer period or remove a filter. Spend shows here once an agent has run.'}
    </EmptyState>
  );
}

function Breakdown({ usage, view }: { usage: Usage[]; view: SpendView }): ReactNode {
  const spenders = useMemo(() => spendersOf(usage, view.by), [usage, view.by]);
  const { usd, estimatedUsd, tokens, turns } = totalOf(usage);
  const estimate = estimatedUsd > 0 && `${formatUsd(estimatedUsd)} of it is estimated`;
  return (
    <>
      <Figures>
        <Figure label="Spent" value={formatUsd(usd)} note={estimate || 'In the chosen period'} />
        <Figure label="Tokens" value={formatTokens(tokens)} note={`In ${formatPlural(turns, 'turn')}`} />
        <MonthFigures only={view.only} />
      </Figures>
      <Card className="p-0">
        {usage.length === 0 ? (
          <Nothing {...view} />
        ) : (
          <>
            <SpendChart plot={plotOf(spenders, view.by, view.days)} />
            <Spenders spenders={spenders} totalUsd={usd} view={view} />
          </>
        )}
      </Card>
    </>
  );
}

export function Spend(): ReactNode {
  const view = useSpendView();
  const usage = useUsage({ ...view.days, ...view.only, groupBy: ['day', view.by] });
  return (
    <Section
      title="Spend"
      description="Open a row to see what it is made of. Days are those of UTC."
      actions={<DownloadButton view={view} />}
    >
      <SpendControls view={view} />
      <Loaded query={usage}>{(rows) => <Breakdown usage={rows} view={view} />}</Loaded>
    </Section>
  );
}
