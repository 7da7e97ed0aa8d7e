import { dataOf, stringifyJson, type Run } from '@keelson/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { CodeDiff } from '@/kit/code.tsx';
import { JsonView } from '@/kit/json-view.tsx';
import { Loaded } from '@/kit/states.tsx';

function useStateAt(id: string, seq: number): UseQueryResult<Run | null> {
  return useApiQuery(
    ['state', id, seq],
    async ({ api }, signal) =>
      seq === 0 ? null : dataOf(api.GET('/v1/runs/{id}/state', { params: { path: { id }, query: { seq } }, signal })),
    { staleTime: 'static' },
  );
}

/** The run after event `to`, and how it differs from the run before event `from`. */
export function RunState({ runId, from, to }: { runId: string; from: number; to: number }): ReactNode {
  const before = useStateAt(runId, from - 1);
  const after = useStateAt(runId, to);
  return (
    <Loaded query={after}>
      {(state) => (
        <div className="flex flex-col gap-3 py-3">
          <h3 className="font-medium">What changed in {from === to ? `event ${to}` : `events ${from} to ${to}`}</h3>
          <Loaded query={before}>
            {(earlier) => (
              <CodeDiff
                label="Changes to the run"
                language="json"
                before={earlier ? stringifyJson(earlier, 2) : ''}
                after={stringifyJson(state, 2)}
              />
            )}
          </Loaded>
          <h3 className="font-medium">The run after event {to}</h3>
          <JsonView value={state} depth={1} />
        </div>
      )}
    </Loaded>
  );
}
