'use client';

import { Cable } from 'lucide-react';
import type { ReactNode } from 'react';
import { collect, useApiQuery } from '@/api/queries.ts';
import { Notice } from '@/kit/notice.tsx';
import { Page } from '@/kit/page.tsx';
import { EmptyState, Loaded } from '@/kit/states.tsx';
import { OpenCalls } from './open-calls.tsx';
import { RunnerList } from './runner-list.tsx';
import { ToolList } from './tool-list.tsx';

/** No hint tells of a runner that comes or goes. */
const POLL_MS = 3000;

function Unserved({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <Notice tone="warn">
      {count === 1 ? '1 tool has no runner. Its' : `${count} tools have no runner. Their`} calls wait until their
      deadline, unless a caller answers them.
    </Notice>
  );
}

export function Runners(): ReactNode {
  const query = useApiQuery(
    ['runners'],
    async (keelson) => {
      const [runners, tools] = await Promise.all([collect(keelson.runners.list()), collect(keelson.runners.tools())]);
      return { runners, tools };
    },
    { live: true, refetchInterval: POLL_MS },
  );
  return (
    <Page title="Runners">
      <Loaded query={query}>
        {({ runners, tools }) =>
          runners.length + tools.length === 0 ? (
            <EmptyState icon={Cable} title="No runners">
              A runner serves functions, programs and MCP servers from your own machine. Start one with{' '}
              <code className="whitespace-nowrap">keelson runner tools.ts</code>.
            </EmptyState>
          ) : (
            <>
              <Unserved count={tools.filter((tool) => tool.runners.length === 0).length} />
              <RunnerList runners={runners} />
              {tools.length > 0 && <ToolList tools={tools} />}
              {tools.length > 0 && <OpenCalls tools={tools.map(({ name }) => name)} />}
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
