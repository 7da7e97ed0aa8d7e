import type { Run, Schemas } from '@keelson/sdk';

export type RunFilter = Schemas['BulkCancelRequest']['filter'];

export const OPEN_STATUSES: Run['status'][] = ['queued', 'running', 'waiting'];
export const STATUSES: Run['status'][] = [...OPEN_STATUSES, 'completed', 'refused', 'exhausted', 'failed', 'cancelled'];

export const PERIODS = [
  { value: '1h', label: 'Last hour', hours: 1 },
  { value: '24h', label: 'Last 24 hours', hours: 24 },
  { value: '7d', label: 'Last 7 days', hours: 7 * 24 },
  { value: '30d', label: 'Last 30 days', hours: 30 * 24 },
];

export const FILTER_NAMES = ['search', 'status', 'agent', 'user', 'metadata', 'last', 'since', 'until'];

/** The address uses the API's names. A period counts back from the moment of the call. */
export function filterOf(params: Pick<URLSearchParams, 'get' | 'getAll'>): RunFilter {
  const one = (name: string): string | undefined => params.get(name) || undefined;
  const many = (name: string): string[] | undefined => (one(name) ? params.getAll(name) : undefined);
  const period = PERIODS.find(({ value }) => value === one('last'));
  return {
    search: one('search')?.trim() || undefined,
    status: many('status') as RunFilter['status'],
    agent: one('agent'),
    user: one('user'),
    metadata: many('metadata'),
    since: period ? new Date(Date.now() - period.hours * 3_600_000).toISOString() : one('since'),
    until: one('until'),
  };
}
