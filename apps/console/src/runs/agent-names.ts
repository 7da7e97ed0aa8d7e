import { paginate } from '@keelson/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { collect, useApiQuery } from '@/api/queries.ts';

export function useAgentNames(): UseQueryResult<string[]> {
  return useApiQuery(['agent-names'], async ({ api }, signal) => {
    const agents = await collect(
      paginate((cursor) => api.GET('/v1/agents', { params: { query: { cursor } }, signal })),
    );
    return agents.map(({ name }) => name);
  });
}
