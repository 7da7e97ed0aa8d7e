import type { Run } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { StatusBadge } from '@/kit/badge.tsx';
import { EmptyState } from '@/kit/states.tsx';
import { Table, type Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { PURPOSES } from './spans.ts';

type Effect = Run['effects'][number];

function detailOf({ items, unconfirmed, duplicate, serves }: Effect): string {
  return [
    serves && `${PURPOSES[serves.purpose]} of ${serves.callId}`,
    ...Object.entries(items ?? {}).map(([state, count]) => `${count} ${state}`),
    unconfirmed && 'unconfirmed',
    duplicate && 'done before, and not sent again',
  ]
    .filter(Boolean)
    .join(', ');
}

const COLUMNS: Column<Effect>[] = [
  { header: 'Tool', cell: ({ tool }) => <Line>{tool}</Line> },
  { header: 'State', className: 'w-32', cell: ({ state }) => <StatusBadge status={state} /> },
  { header: 'Detail', cell: (effect) => <Line>{detailOf(effect)}</Line> },
  { header: 'Call', className: 'w-28', hideOnPhone: true, cell: ({ callId }) => <Line>{callId}</Line> },
];

export function Effects({ run }: { run: Run }): ReactNode {
  if (run.effects.length === 0)
    return (
      <EmptyState title="No effects">Each call that is not a read is listed here, with what came of it.</EmptyState>
    );
  return (
    <Table
      primary
      label="Effects"
      rows={run.effects}
      columns={COLUMNS}
      rowKey={({ callId }) => callId}
      href={({ callId }) => `/run/?id=${run.id}&span=${callId}`}
    />
  );
}
