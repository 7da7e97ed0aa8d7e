import type { Schemas } from '@keelson/sdk';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApiPages, useApiQuery } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Notice } from '@/kit/notice.tsx';
import { Card, Facts, Page, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { Line, Text } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { timeColumn } from '@/settings/columns.tsx';
import { Actions } from './actions.tsx';
import { hrefOfEntry, Standing, type Memory } from './standing.tsx';

type Use = Schemas['MemoryUse'];

const USE_COLUMNS: Column<Use>[] = [
  { header: 'Run', cell: ({ runId }) => <Line className="font-mono text-xs">{runId}</Line> },
  { header: 'Agent', hideOnPhone: true, cell: ({ agent }) => <Line>{agent}</Line> },
  timeColumn('Recalled', ({ at }) => at),
];

const hrefOfRun = (id: string): string => `/run/?${new URLSearchParams({ id })}`;

function Uses({ id }: { id: string }): ReactNode {
  const query = useApiPages(
    ['memories', id, 'uses'],
    (api, cursor, signal) => api.GET('/v1/memories/{id}/uses', { params: { path: { id }, query: { cursor } }, signal }),
    { live: true },
  );
  return (
    <Section title="Recalled by">
      <QueryTable
        label="Runs that recalled it"
        query={query}
        columns={USE_COLUMNS}
        rowKey={({ runId }) => runId}
        href={({ runId }) => hrefOfRun(runId)}
        empty={<p className="text-muted">No run has recalled it.</p>}
      />
    </Section>
  );
}

function factsOf(memory: Memory): [string, ReactNode][] {
  const { evidence, user, name, agent, runId, replaces, status, confirmedBy, correctedBy } = memory;
  return [
    ["The model's evidence", <Text key="evidence">{evidence}</Text>],
    ['End user', user === null ? 'Shared by all' : <Text>{user}</Text>],
    ['Memory', name],
    [
      'Written by',
      <Link key="run" href={hrefOfRun(runId)} prefetch={false} className="link">
        A run of {agent}
      </Link>,
    ],
    [
      'Replaces',
      replaces && status === 'quarantined' ? (
        <Link href={hrefOfEntry(replaces)} prefetch={false} className="link">
          An earlier entry, once it is confirmed
        </Link>
      ) : null,
    ],
    ['Confirmed by', confirmedBy && <Text>{confirmedBy.name}</Text>],
    ['Corrected by', correctedBy && <Text>{correctedBy.name}</Text>],
    ['Written', <Time key="written" at={memory.createdAt} />],
    ['Expires', <Time key="expires" at={memory.expiresAt} />],
  ];
}

export function Entry({ id }: { id: string }): ReactNode {
  const query = useApiQuery(['memories', id], ({ memories }) => memories.read(id));
  const mayReview = useCan('reviewMemory');
  const { data } = query;
  return (
    <Page
      title="Entry"
      parent={{ href: '/memory/', label: 'Memory' }}
      badge={data && <Standing {...data} />}
      actions={data && mayReview && <Actions {...data} />}
    >
      <Loaded query={query}>
        {(memory) => (
          <>
            {memory.status === 'quarantined' && (
              <Notice tone="warn">
                It was written after untrusted content, so no run recalls it. Check it against its run before you
                confirm it.
              </Notice>
            )}
            <Card>
              <Text>{memory.text}</Text>
            </Card>
            <Facts facts={factsOf(memory)} />
            <Uses id={id} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
