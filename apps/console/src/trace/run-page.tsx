'use client';

import type { Run } from '@keelson/sdk';
import { useMemo, type ReactNode } from 'react';
import { StatusBadge } from '@/kit/badge.tsx';
import { LinkButton } from '@/kit/button.tsx';
import { CopyButton } from '@/kit/copy-button.tsx';
import { Page } from '@/kit/page.tsx';
import { EmptyState, Loaded } from '@/kit/states.tsx';
import { Tabs } from '@/kit/tabs.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { RunActions } from './actions.tsx';
import { Conversation } from './conversation.tsx';
import { Effects } from './effects.tsx';
import { useLog, useRun } from './log.ts';
import { RawEvents } from './raw-events.tsx';
import { Records } from './records.tsx';
import { sourcesOf } from './retrieval.ts';
import { Sources } from './sources.tsx';
import { Summary } from './summary.tsx';
import { Trace } from './trace.tsx';

function Views({ run }: { run: Run }): ReactNode {
  const [tab, setTab] = useUrlState('tab', 'trace');
  const query = useLog(run);
  const events = query.data?.events;
  const sources = useMemo(() => sourcesOf(events ?? []), [events]);
  return (
    <Loaded query={query}>
      {(log) => (
        <Tabs
          label="Views of the run"
          className="flex-1"
          listClassName="px-4"
          value={tab}
          onChange={setTab}
          tabs={[
            { value: 'trace', label: 'Trace', content: <Trace run={run} log={log} /> },
            { value: 'conversation', label: 'Conversation', content: <Conversation run={run} log={log} /> },
            { value: 'effects', label: 'Effects', content: <Effects run={run} /> },
            ...(Object.keys(run.state).length > 0
              ? [{ value: 'state', label: 'State', content: <Records state={run.state} /> }]
              : []),
            ...(sources.length > 0
              ? [{ value: 'sources', label: 'Sources', content: <Sources sources={sources} /> }]
              : []),
            { value: 'events', label: 'Events', content: <RawEvents runId={run.id} events={log.events} /> },
          ]}
        />
      )}
    </Loaded>
  );
}

export function RunPage(): ReactNode {
  const [id] = useUrlState('id');
  const query = useRun(id);
  const { data } = query;
  const actions = data && (
    <>
      <CopyButton label="Copy the run's id" text={data.id} />
      <RunActions run={data} />
    </>
  );
  const badge = data && <StatusBadge status={data.status} />;
  return (
    <Page fill title={data?.title || 'Run'} parent={{ href: '/runs/', label: 'Runs' }} badge={badge} actions={actions}>
      {id ? (
        <Loaded query={query}>
          {(run) => (
            <>
              <Summary run={run} />
              <Views key={run.id} run={run} />
            </>
          )}
        </Loaded>
      ) : (
        <EmptyState title="No run is chosen" action={<LinkButton href="/runs/">Find a run</LinkButton>}>
          This address has no id.
        </EmptyState>
      )}
    </Page>
  );
}
