import { Activity, OctagonX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { IconButton, LinkButton } from '@/kit/button.tsx';
import { formatCount, formatTokens, formatUsd, formatWord } from '@/kit/format.ts';
import { reveal } from '@/kit/hidden-characters.ts';
import { Table, type Column } from '@/kit/table.tsx';
import { updateUrl } from '@/kit/url-state.ts';
import { DAY_MS } from '../days.ts';
import { SetSwitch } from '../kill-switches/set-switch.tsx';
import { colourAt } from './series.ts';
import { Swatch } from './swatch.tsx';
import { UNNAMED, type Dimension, type Spender } from './usage.ts';
import type { SpendView } from './view.ts';

const NEXT: Record<Dimension, Dimension> = { agent: 'user', user: 'model', model: 'agent' };

function runsOf(name: string, { by, only, days }: SpendView): string {
  const { agent, user }: SpendView['only'] = { ...only, [by]: name };
  const end = Date.parse(days.to) + DAY_MS;
  return `/runs/?${new URLSearchParams({
    ...(agent && { agent }),
    ...(user && { user }),
    since: new Date(days.from).toISOString(),
    ...(end < Date.now() && { until: new Date(end).toISOString() }),
  })}`;
}

function Actions({ name, view }: { name: string; view: SpendView }): ReactNode {
  const canStop = useCan('administer');
  const runs = `Runs of ${reveal(name)}`;
  return (
    <span className="flex justify-end gap-1">
      {view.by !== 'model' && (
        <LinkButton
          href={runsOf(name, view)}
          prefetch={false}
          variant="ghost"
          size="sm"
          icon={Activity}
          aria-label={runs}
          title={runs}
          className="aspect-square px-0"
        />
      )}
      {canStop && view.by !== 'user' && (
        <SetSwitch
          scope={view.by}
          name={name}
          trigger={<IconButton size="sm" icon={OctagonX} label={`Stop ${name}`} />}
        />
      )}
    </span>
  );
}

type Ranked = Spender & { rank: number };

const amount = (
  header: string,
  sortBy: (row: Ranked) => number,
  format: (value: number) => string,
): Column<Ranked> => ({
  header,
  sortBy,
  cell: (row) => format(sortBy(row)),
  numeric: true,
  hideOnPhone: header !== 'Spent',
  className: 'w-24',
});

function columnsOf(view: SpendView, totalUsd: number): Column<Ranked>[] {
  const share = (usd: number): string => (totalUsd > 0 ? `${Math.round((usd / totalUsd) * 100)}%` : '–');
  return [
    {
      header: formatWord(view.by),
      sortBy: ({ name }) => name ?? '',
      cell: ({ name, rank }) => <Swatch colour={colourAt(rank)}>{name ?? UNNAMED[view.by]}</Swatch>,
    },
    amount('Turns', ({ turns }) => turns, formatCount),
    amount('Tokens', ({ tokens }) => tokens, formatTokens),
    amount('Share', ({ usd }) => usd, share),
    amount('Spent', ({ usd }) => usd, formatUsd),
    {
      header: 'Actions',
      hideHeader: true,
      className: 'w-24',
      cell: ({ name }) => name !== null && <Actions name={name} view={view} />,
    },
  ];
}

interface SpendersProps {
  spenders: Spender[];
  totalUsd: number;
  view: SpendView;
}

export function Spenders({ spenders, totalUsd, view }: SpendersProps): ReactNode {
  const narrow = ({ name }: Spender): void => {
    if (name !== null) updateUrl({ [view.by]: name, by: NEXT[view.by] }, { push: true });
  };
  return (
    <div className="flex max-h-96 flex-col border-t">
      <Table
        primary
        label={`Spend by ${view.by}`}
        rows={spenders.map((spender, rank) => ({ ...spender, rank }))}
        columns={columnsOf(view, totalUsd)}
        rowKey={({ name }) => name ?? ''}
        onOpen={narrow}
      />
    </div>
  );
}
