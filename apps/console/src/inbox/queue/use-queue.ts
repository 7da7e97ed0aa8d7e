import type { Wait } from '@keelson/sdk';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useApiPages } from '@/api/queries.ts';
import { FOR_PEOPLE, usePendingCount } from '../pending.ts';
import type { Filter } from './filters.tsx';

export interface Row {
  wait: Wait;
  /** It has stopped waiting since it was listed. */
  gone: boolean;
}

export interface Queue {
  /** Changes with the filter. */
  key: string;
  query: UseInfiniteQueryResult<Wait[]>;
  rows: Row[];
  /** How many are waiting, listed or not. Unknown while a filter narrows them and some are not listed. */
  total: number | undefined;
  clearGone: () => void;
}

/** Rows keep their places and new ones go last, so that none moves under a finger. */
function merged(rows: Row[], waits: Wait[]): Row[] {
  const fresh = new Map(waits.map((wait) => [wait.id, wait]));
  const known = new Set(rows.map(({ wait }) => wait.id));
  return [
    ...rows.map(({ wait }) => ({ wait: fresh.get(wait.id) ?? wait, gone: !fresh.has(wait.id) })),
    ...waits.filter(({ id }) => !known.has(id)).map((wait) => ({ wait, gone: false })),
  ];
}

export function useQueue(filter: Filter): Queue {
  const key = JSON.stringify(filter);
  const waiting = filter.status === 'pending';
  const order = waiting ? 'oldest' : 'newest';
  const kind = filter.kind ? [filter.kind] : FOR_PEOPLE;
  const query = useApiPages(
    ['inbox', 'queue', key],
    (api, cursor, signal) => api.GET('/v1/waits', { params: { query: { ...filter, kind, order, cursor } }, signal }),
    { live: true },
  );
  const { data } = query;
  const [shown, setShown] = useState<{ key: string; data?: Wait[]; rows: Row[] }>({ key, rows: [] });
  if (shown.key !== key || shown.data !== data) {
    setShown({ key, data, rows: merged(waiting && shown.key === key ? shown.rows : [], data ?? []) });
  }
  const clearGone = (): void => setShown({ ...shown, rows: shown.rows.filter(({ gone }) => !gone) });
  const pending = usePendingCount(kind);
  // The count is read apart from the list, and may lag behind it.
  const counted = !(filter.agent ?? filter.tool ?? filter.user) && pending > (data?.length ?? 0);
  const total = query.hasNextPage ? (counted ? pending : undefined) : data?.length;
  return { key, query, rows: shown.rows, total, clearGone };
}
