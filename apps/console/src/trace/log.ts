import { dataOf, hasEnded, type Keelson, type Run, type RunEvent, type TextDelta } from '@keelson/sdk';
import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useMemo, useState, useSyncExternalStore } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { useKeelson } from '@/api/scope.tsx';
import type { Loadable } from '@/kit/states.tsx';

const PAGE = 1000;
const PAINT_MS = 60;
const RETRY_MS = 2000;

export type EventOf<Type extends RunEvent['type']> = Extract<RunEvent, { type: Type }>;

export interface Log {
  events: RunEvent[];
  /** The answer that the model is writing. */
  draft: string;
}

export function useRun(id: string): UseQueryResult<Run> {
  return useApiQuery(['run', id], ({ runs }, signal) => runs.read(id, { signal }), { live: id, enabled: id !== '' });
}

/** Events are numbered without gaps, so all pages can be asked for at once. */
async function readLog({ api }: Keelson, { id, seq }: Run, signal: AbortSignal): Promise<RunEvent[]> {
  const pages = Array.from({ length: Math.ceil(seq / PAGE) }, (_, page) => {
    const params = { path: { id }, query: { after: page * PAGE, limit: PAGE } };
    return dataOf(api.GET('/v1/runs/{id}/events', { params, signal }));
  });
  return (await Promise.all(pages)).flatMap(({ items }) => items);
}

function extend(log: Log, items: (RunEvent | TextDelta)[]): Log {
  const added: RunEvent[] = [];
  let { draft } = log;
  for (const item of items) {
    if (item.type === 'text.delta') draft += item.text;
    else {
      added.push(item);
      if (item.type.startsWith('model.')) draft = '';
    }
  }
  return { events: added.length > 0 ? [...log.events, ...added] : log.events, draft };
}

async function inBatches<Item>(stream: AsyncIterable<Item>, take: (items: Item[]) => void): Promise<void> {
  const waiting: Item[] = [];
  const flush = (): unknown => waiting.length > 0 && take(waiting.splice(0));
  const timer = setInterval(flush, PAINT_MS);
  try {
    for await (const item of stream) waiting.push(item);
  } finally {
    clearInterval(timer);
    flush();
  }
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** What comes after the first `known` events. A hidden tab lets go of its stream, as browsers allow only a few. */
function useTail(run: Run, known: number | undefined): { tail: Log; error: Error | null } {
  const { runs } = useKeelson();
  const cache = useQueryClient();
  const [tail, setTail] = useState<Log>({ events: [], draft: '' });
  const [error, setError] = useState<Error | null>(null);
  const [round, setRound] = useState(0);
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const seen = tail.events.at(-1)?.seq ?? known;
  const following = seen !== undefined && !hidden && (!hasEnded(run) || run.seq > seen);

  const follow = useEffectEvent(async (signal: AbortSignal): Promise<void> => {
    const refresh = (): Promise<void> =>
      cache.invalidateQueries({ queryKey: ['run', run.id] }, { cancelRefetch: false });
    setTail(({ events }) => ({ events, draft: '' }));
    try {
      await inBatches(runs.follow(run.id, { after: seen, signal }), (items) => {
        if (signal.aborted) return;
        setError(null);
        setTail((log) => extend(log, items));
        if (items.some(({ type }) => type !== 'text.delta')) void refresh();
      });
      await refresh();
    } catch (fault) {
      if (!signal.aborted) setError(fault as Error);
    }
    // A message may have started the run again before its end was seen here.
    setTimeout(() => signal.aborted || setRound((count) => count + 1), RETRY_MS);
  });
  useEffect(() => {
    if (!following) return undefined;
    const connection = new AbortController();
    void follow(connection.signal);
    return () => connection.abort();
  }, [following, round]);
  return { tail, error: following ? error : null };
}

/** A run's whole log, kept current. The component must be keyed by the run's id. */
export function useLog(run: Run): Loadable<Log> {
  const { data, error, refetch } = useApiQuery(['log', run.id], (keelson, signal) => readLog(keelson, run, signal), {
    staleTime: 'static',
    gcTime: 0,
  });
  const { tail, error: lost } = useTail(run, data?.length);
  const events = useMemo(() => data && [...data, ...tail.events], [data, tail.events]);
  return { data: events && { events, draft: tail.draft }, error: error ?? lost, refetch };
}
