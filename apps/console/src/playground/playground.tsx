'use client';

import type { Run } from '@keelson/sdk';
import { Activity, Bot, Lock, MessagesSquare, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { StatusBadge } from '@/kit/badge.tsx';
import { Button, LinkButton } from '@/kit/button.tsx';
import { formatUsd } from '@/kit/format.ts';
import { Page } from '@/kit/page.tsx';
import { EmptyState, Loaded } from '@/kit/states.tsx';
import { Line } from '@/kit/text.tsx';
import { updateUrl, useUrlState } from '@/kit/url-state.ts';
import { useAgentNames } from '@/runs/agent-names.ts';
import { RunActions } from '@/trace/actions.tsx';
import { Conversation } from '@/trace/conversation.tsx';
import { useLog, useRun } from '@/trace/log.ts';
import { Standing } from '@/trace/summary.tsx';
import { Opening } from './opening.tsx';

function Chat({ run }: { run: Run }): ReactNode {
  return (
    <Loaded query={useLog(run)}>
      {(log) => (
        <Conversation autoFocus run={run} log={log}>
          <Standing run={run} />
        </Conversation>
      )}
    </Loaded>
  );
}

function NewChat(): ReactNode {
  const canRun = useCan('run');
  const agents = useAgentNames();
  if (!canRun)
    return (
      <EmptyState icon={Lock} title="Your role cannot start runs">
        Ask an admin for the developer role.
      </EmptyState>
    );
  const none = (
    <EmptyState icon={Bot} title="No agents yet" action={<LinkButton href="/agents/">Go to agents</LinkButton>}>
      Create an agent, then chat with it here.
    </EmptyState>
  );
  return <Loaded query={agents}>{(names) => (names.length > 0 ? <Opening agents={names} /> : none)}</Loaded>;
}

function ChatBar({ run }: { run: Run }): ReactNode {
  return (
    <>
      <MessagesSquare className="text-muted" />
      <Line className="flex-1">{run.onBehalfOf ? `${run.agent}, for ${String(run.onBehalfOf.id)}` : run.agent}</Line>
      <span className="text-muted tabular-nums">{formatUsd(run.usage.usd)}</span>
      <StatusBadge status={run.status} />
    </>
  );
}

export function Playground(): ReactNode {
  const [id] = useUrlState('run');
  const query = useRun(id);
  const { data } = query;
  const actions = id && (
    <>
      {data && <RunActions run={data} />}
      <LinkButton icon={Activity} href={`/run/?${new URLSearchParams({ id })}`}>
        Trace
      </LinkButton>
      <Button icon={Plus} onClick={() => updateUrl({ run: undefined }, { push: true })}>
        New chat
      </Button>
    </>
  );
  return (
    <Page fill title="Playground" actions={actions} toolbar={data && <ChatBar run={data} />}>
      {id ? <Loaded query={query}>{(run) => <Chat key={run.id} run={run} />}</Loaded> : <NewChat />}
    </Page>
  );
}
