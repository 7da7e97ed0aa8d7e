import { dataOf, type Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { formatDuration, formatInstant, formatPlural } from '@/kit/format.ts';
import { Notice } from '@/kit/notice.tsx';
import { Text } from '@/kit/text.tsx';

type Tool = Schemas['ToolVersion'];
type Fact = [string, ReactNode];

const POLL_MS = 5000;

const span = (seconds: number): string => formatDuration(seconds * 1000);

export const trafficFacts = ({ maxConcurrency, rateLimit }: Tool | Schemas['ModelVersion']): Fact[] => [
  ['At once', maxConcurrency && `At most ${formatPlural(maxConcurrency, 'request')}`],
  ['Rate', rateLimit && `At most ${formatPlural(rateLimit.requests, 'request')} in ${span(rateLimit.seconds)}`],
];

export function guardFacts(tool: Tool): Fact[] {
  const { credential, dedupeKey, cache, breaker } = tool;
  return [
    ['Credential', credential && `The end user's token for ${credential}`],
    ['Done once for', dedupeKey && <Text className="font-mono text-xs">{dedupeKey}</Text>],
    ['Cached', cache && `For ${span(cache.seconds)}${cache.semantic ? ', also for similar questions' : ''}`],
    ['Breaker', breaker && `Opens for ${span(breaker.seconds)} after ${formatPlural(breaker.failures, 'failure')}`],
    ...trafficFacts(tool),
  ];
}

export function BreakerNotice({ name, version, breaker, fallback = [] }: Tool): ReactNode {
  const { data } = useApiQuery(
    ['breaker', name, version],
    ({ api }, signal) => dataOf(api.GET('/v1/tools/{name}/breaker', { params: { path: { name } }, signal })),
    { enabled: breaker !== undefined, refetchInterval: POLL_MS },
  );
  if (!data?.openUntil) return null;
  const meanwhile = fallback.length > 0 ? `go to ${fallback.join(', then ')}` : 'are put off';
  const next = data.state === 'open' ? `At ${formatInstant(data.openUntil)} one may` : 'One at a time may';
  return (
    <Notice tone="warn">
      The circuit breaker is open, after {formatPlural(data.failures, 'failure')} in a row. Calls {meanwhile}. {next}{' '}
      try the tool again.
    </Notice>
  );
}
