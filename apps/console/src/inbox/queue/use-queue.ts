import type { Wait } from '@keelson/sdk';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { useApiPages } from '@/api/queries.ts';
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
  const query = useApiPages(
    ['inbox', 'queue', key],
    (api, cursor, signal) => api.GET('/v1/waits', { params: { query: { ...filter, order, cursor } }, signal }),
    { live: true },
  );
  const { data } = query;
  const [shown, setShown] = useState<{ key: string; data?: Wait[]; rows: Row[] }>({ key, rows: [] });
  if (shown.key !== key || shown.data !== data) {
    const forPeople = data?.filter(({ kind }) => kind !== 'kill_switch') ?? [];
    setShown({ key, data, rows: merged(waiting && shown.key === key ? shown.rows : [], forPeople) });
  }
  const clearGone = (): void => setShown({ ...shown, rows: shown.rows.filter(({ gone }) => !gone) });
  return { key, query, rows: shown.rows, clearGone };
}
