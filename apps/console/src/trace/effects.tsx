import type { Run } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { StatusBadge } from '@/kit/badge.tsx';
import { EmptyState } from '@/kit/states.tsx';
import { Table, type Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';

const COLUMNS: Column<Run['effects'][number]>[] = [
  { header: 'Tool', cell: ({ tool }) => <Line>{tool}</Line> },
  { header: 'State', className: 'w-32', cell: ({ state }) => <StatusBadge status={state} /> },
  {
    header: 'Items',
    cell: ({ items }) => items && `${items.completed} completed, ${items.failed} failed, ${items.denied} denied`,
  },
  { header: 'Call', className: 'w-28', hideOnPhone: true, cell: ({ callId }) => callId },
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
