import { paginate, type Keelson } from '@keelson/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { collect, useApiQuery } from '@/api/queries.ts';

const PATHS = { agent: '/v1/agents', tool: '/v1/tools', model: '/v1/models', key: '/v1/keys' } as const;

export type Named = keyof typeof PATHS;

async function readNames({ api }: Keelson, kind: Named): Promise<Map<string, string>> {
  const items = paginate<{ id?: string; name: string }>((cursor) =>
    api.GET(PATHS[kind], { params: { query: { cursor } } }),
  );
  return new Map((await collect(items)).map(({ id, name }) => [id ?? name, name]));
}

/** What each is called, by what the API knows it as: a key's id, or else its name. */
export const useNames = (kind: Named | undefined): UseQueryResult<Map<string, string>> =>
  useApiQuery(['budgets', 'names', kind], async (keelson) => (kind ? readNames(keelson, kind) : new Map()));
