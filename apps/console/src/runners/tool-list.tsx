import type { Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { formatCount } from '@/kit/format.ts';
import { Card, Section } from '@/kit/page.tsx';
import { Table, type Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { hrefOf } from '@/resources/screen.ts';

type Tool = Schemas['RunnerTool'];

const countColumn = (header: string, field: 'waiting' | 'running' | 'held'): Column<Tool> => ({
  header,
  numeric: true,
  className: 'w-20',
  hideOnPhone: field !== 'waiting',
  cell: (tool) => <span className={tool[field] === 0 ? 'text-muted' : ''}>{formatCount(tool[field])}</span>,
  sortBy: (tool) => tool[field],
});

const COLUMNS: Column<Tool>[] = [
  { header: 'Tool', cell: ({ name }) => <Line>{name}</Line>, sortBy: ({ name }) => name },
  {
    header: 'Served by',
    cell: ({ runners }) =>
      runners.length > 0 ? <Line>{runners.join(', ')}</Line> : <Badge tone="warn">No runner</Badge>,
  },
  countColumn('Waiting', 'waiting'),
  countColumn('Running', 'running'),
  countColumn('Held', 'held'),
];

export function ToolList({ tools }: { tools: Tool[] }): ReactNode {
  const unservedFirst = tools.toSorted((one, other) => Math.sign(one.runners.length) - Math.sign(other.runners.length));
  return (
    <Section title="Tools">
      <Card className="p-0">
        <Table
          label="Tools that need a runner"
          rows={unservedFirst}
          columns={COLUMNS}
          rowKey={({ name }) => name}
          href={({ name }) => hrefOf('/tools/', name)}
        />
      </Card>
    </Section>
  );
}
