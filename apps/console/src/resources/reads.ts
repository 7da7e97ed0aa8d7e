import { dataOf, paginate } from '@keelson/sdk';
import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { collect, useApiPages, useApiQuery } from '@/api/queries.ts';
import type { Kind, Saved } from './screen.ts';

type Collection = Kind['collection'];

/** Nothing announces a change of a resource, and an editor should learn of one before it is time to save. */
const POLL_MS = 15_000;

export function useResources<Item extends Saved>(collection: Collection, enabled = true): UseQueryResult<Item[]> {
  return useApiQuery(
    ['resources', collection],
    ({ api }, signal) =>
      collect(
        paginate<Saved>((cursor) => api.GET(`/v1/${collection}`, { params: { query: { cursor } }, signal })),
      ) as Promise<Item[]>,
    { enabled },
  );
}

export function useResource<Item extends Saved>(collection: Collection, name: string): UseQueryResult<Item> {
  return useApiQuery(
    ['resources', collection, name],
    ({ api }, signal) =>
      dataOf<Saved>(api.GET(`/v1/${collection}/{name}`, { params: { path: { name } }, signal })) as Promise<Item>,
    { refetchInterval: POLL_MS },
  );
}

export function useVersions(collection: Collection, { name, version }: Saved): UseInfiniteQueryResult<Saved[]> {
  return useApiPages<Saved>(['resources', collection, name, 'up to', version], (api, cursor, signal) =>
    api.GET(`/v1/${collection}/{name}/versions`, { params: { path: { name }, query: { cursor } }, signal }),
  );
}
