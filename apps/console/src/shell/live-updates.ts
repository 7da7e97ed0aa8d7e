import type { Keelson } from '@keelson/sdk';
import { useQueryClient, type Query, type QueryClient } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import { useKeelson } from '@/api/scope.tsx';

const REST_MS = 200;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 10_000;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const refreshing = new WeakSet<Query>();
const outdated = new WeakSet<Query>();

/** One read at a time, and a rest that grows with its cost. A read that was under way may have missed the change. */
async function refresh(cache: QueryClient, query: Query): Promise<void> {
  outdated.add(query);
  if (refreshing.has(query)) return;
  refreshing.add(query);
  while (outdated.has(query)) {
    if (query.state.fetchStatus === 'fetching') await query.promise?.catch(() => {});
    outdated.delete(query);
    const startedAt = performance.now();
    await cache.invalidateQueries({ queryKey: query.queryKey, exact: true }, { cancelRefetch: false });
    await sleep(Math.max(REST_MS, performance.now() - startedAt));
  }
  refreshing.delete(query);
}

async function followConnection(keelson: Keelson, cache: QueryClient, signal: AbortSignal): Promise<void> {
  // Anything may have changed while there was no connection.
  let first = true;
  for await (const changes of keelson.runs.changes({ signal })) {
    for (const query of cache.getQueryCache().getAll()) {
      const live = query.meta?.live;
      if (live && (first || changes.some(({ runId }) => live === true || live === runId))) void refresh(cache, query);
    }
    first = false;
  }
}

async function follow(keelson: Keelson, cache: QueryClient, signal: AbortSignal): Promise<void> {
  for (let pauseMs = FIRST_RETRY_MS; !signal.aborted; pauseMs = Math.min(pauseMs * 2, LONGEST_RETRY_MS)) {
    const startedAt = performance.now();
    // The screens' own queries poll meanwhile, and report what is wrong.
    await followConnection(keelson, cache, signal).catch(() => {});
    if (performance.now() - startedAt > LONGEST_RETRY_MS) pauseMs = FIRST_RETRY_MS;
    await sleep(pauseMs);
  }
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** A hidden tab gives its stream up, since over HTTP/1.1 all tabs together get only six connections. */
export function useLiveUpdates(): void {
  const keelson = useKeelson();
  const cache = useQueryClient();
  const hidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  useEffect(() => {
    if (hidden) return undefined;
    const connection = new AbortController();
    void follow(keelson, cache, connection.signal);
    return () => connection.abort();
  }, [keelson, cache, hidden]);
}
