import type { Wait } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useApiPages } from '@/api/queries.ts';
import { Badge } from '@/kit/badge.tsx';
import { Card, Section } from '@/kit/page.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { timeColumn } from '@/settings/columns.tsx';

const KINDS: Wait['kind'][] = ['runner', 'tool_change'];

function Standing({ kind, claim }: Wait): ReactNode {
  if (kind === 'tool_change') return <Badge tone="warn">Held</Badge>;
  return claim ? <Badge tone="accent">Running</Badge> : <Badge>Waiting</Badge>;
}

const COLUMNS: Column<Wait>[] = [
  { header: 'Tool', cell: ({ tool }) => <Line>{tool ?? ''}</Line> },
  { header: 'Agent', hideOnPhone: true, cell: ({ agent }) => <Line>{agent}</Line> },
  { header: 'Runner', hideOnPhone: true, cell: ({ claim, subject }) => <Line>{claim?.by.name ?? subject ?? ''}</Line> },
  { header: 'Status', className: 'w-20', cell: (wait) => <Standing {...wait} /> },
  { ...timeColumn<Wait>('Since', ({ createdAt }) => createdAt), hideOnPhone: true },
  { ...timeColumn<Wait>('Deadline', ({ expiresAt, createdAt }) => expiresAt ?? createdAt), className: 'w-28' },
];

/** Calls to MCP servers are held for a changed tool too, so `tools` names those that belong here. */
export function OpenCalls({ tools }: { tools: string[] }): ReactNode {
  const waits = useApiPages(
    ['runners', 'calls'],
    (api, cursor, signal) => api.GET('/v1/waits', { params: { query: { kind: KINDS, cursor } }, signal }),
    { live: true },
  );
  const data = waits.data?.filter(({ kind, tool }) => kind === 'runner' || tools.includes(tool ?? ''));
  return (
    <Section title="Open calls" description="A held call goes on once its tool's change is accepted or undone.">
      <Card className="p-0">
        <QueryTable
          label="Open calls"
          query={{ ...waits, data }}
          columns={COLUMNS}
          rowKey={({ id }) => id}
          href={({ runId }) => `/run/?id=${runId}`}
          empty={<p className="p-4 text-muted">No call is waiting or running.</p>}
        />
      </Card>
    </Section>
  );
}
