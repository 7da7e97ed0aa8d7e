import { dataOf, type Wait } from '@keelson/sdk';
import { useApiQuery } from '@/api/queries.ts';

/** The kinds of wait that the inbox lists and counts. */
export const FOR_PEOPLE: Wait['kind'][] = ['approval', 'question', 'unknown_outcome'];

/** How many waits of these kinds are open. Asking for the outcomes since now spares the server from counting them. */
export function usePendingCount(kinds = FOR_PEOPLE): number {
  const { data } = useApiQuery(
    ['inbox', 'pending'],
    ({ api }, signal) =>
      dataOf(api.GET('/v1/overview', { params: { query: { since: new Date().toISOString() } }, signal })),
    { live: true, refetchIntervalInBackground: true },
  );
  return data?.waits.reduce((sum, { kind, count }) => (kinds.includes(kind) ? sum + count : sum), 0) ?? 0;
}
