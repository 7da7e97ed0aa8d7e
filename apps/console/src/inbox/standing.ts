import { dataOf, type Schemas, type Wait } from '@keelson/sdk';
import { useApiQuery } from '@/api/queries.ts';
import { useClock } from '@/kit/time.tsx';

export type Me = Schemas['Caller']['principal'];

export function useMe(): Me | undefined {
  return useApiQuery(['inbox', 'me'], ({ api }, signal) => dataOf(api.GET('/v1/me', { signal }))).data?.principal;
}

/** A claim runs out without any event. */
export function useClaim({ claim, status }: Wait): Wait['claim'] {
  return useClock((now) => status === 'pending' && claim !== null && Date.parse(claim.until) > now) ? claim : null;
}

export const votesFor = ({ decisions }: Wait, position: number): number =>
  decisions.filter(({ meets }) => meets?.includes(position)).length;

export const hasVoted = ({ decisions }: Wait, me: Me | undefined): boolean =>
  decisions.some(({ by }) => by.id === me?.id);

/** Whether the reviewer's groups fit a requirement that is still open. The API has the last word, and knows more. */
export function isAskedOf(wait: Wait, me: Me | undefined): boolean {
  const belongs = (groups: string[] = []): boolean => groups.some((group) => me?.groups.includes(group) ?? true);
  return wait.requirements.some(
    ({ quorum, approver, reviewers, escalateTo }, position) =>
      votesFor(wait, position) < quorum &&
      ((wait.escalated && belongs(escalateTo)) || (approver !== 'user' && (!reviewers || belongs(reviewers)))),
  );
}
