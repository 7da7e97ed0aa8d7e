import type { Run } from '@keelson/sdk';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge, STATUS_TONES } from '@/kit/badge.tsx';
import { formatCount, formatTokens, formatUsd } from '@/kit/format.ts';
import { Notice } from '@/kit/notice.tsx';
import { Line, Text } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { WaitLink } from './wait-link.tsx';

const MOST_WAITS = 3;
const MOST_TAGS = 4;

/** What the run waits for, or why it ended without an answer. */
export function Standing({ run }: { run: Run }): ReactNode {
  const { waitingOn, reason, status } = run;
  return (
    <>
      {waitingOn.slice(0, MOST_WAITS).map(({ id, kind, subject, tool, question, reason: why }) => (
        <Notice key={id} tone={kind === 'job' ? 'accent' : 'warn'} action={<WaitLink {...{ id, kind, subject }} />}>
          <Text limit={200}>{question?.text ?? (tool && kind !== 'job' ? `${tool} is waiting: ${why}` : why)}</Text>
        </Notice>
      ))}
      {waitingOn.length > MOST_WAITS && (
        <Link href="/inbox/" className="link">
          {waitingOn.length - MOST_WAITS} more in the inbox
        </Link>
      )}
      {reason && !waitingOn.some((wait) => wait.reason === reason) && (
        <Notice tone={STATUS_TONES[status]}>
          <Text limit={300}>{reason}</Text>
        </Notice>
      )}
    </>
  );
}

const runsWith = (name: string, value: string, text = value): ReactNode => (
  <Link href={`/runs/?${new URLSearchParams({ [name]: value })}`} className="block max-w-56 leading-6 hover:underline">
    <Line>{text}</Line>
  </Link>
);

function factsOf({
  id,
  agent,
  agentVersion,
  onBehalfOf,
  usage,
  createdAt,
  externalId,
  metadata,
}: Run): [string, ReactNode][] {
  const entries = Object.entries(metadata);
  const tags = entries.filter(([, value]) => typeof value !== 'object').slice(0, MOST_TAGS);
  const more = (
    <Link href={`/run/?id=${id}&tab=events&event=1`} className="link">
      {formatCount(entries.length - tags.length)} more
    </Link>
  );
  return [
    ['Agent', runsWith('agent', agent, `${agent} v${agentVersion}`)],
    ['For', onBehalfOf && runsWith('user', String(onBehalfOf.id))],
    ['Turns', formatCount(usage.turns)],
    ['Calls', formatCount(usage.toolCalls)],
    ['Tokens', `${formatTokens(usage.inputTokens)} in, ${formatTokens(usage.outputTokens)} out`],
    ['Cost', formatUsd(usage.usd)],
    ['Started', <Time key="started" at={createdAt} />],
    ['External id', externalId && runsWith('search', externalId)],
    ...tags.map(([key, value]): [string, ReactNode] => [
      key,
      runsWith('metadata', `${key}=${String(value)}`, String(value)),
    ]),
    ['Metadata', entries.length > tags.length ? more : null],
  ];
}

export function Summary({ run }: { run: Run }): ReactNode {
  const facts = factsOf(run).filter(([, value]) => value !== null);
  return (
    <div className="flex max-h-[40dvh] shrink-0 flex-col gap-2 overflow-y-auto px-4 pt-2.5 pb-1">
      <div className="flex flex-wrap items-center gap-x-5">
        {facts.map(([label, value], index) => (
          <div key={index} className="flex min-h-6 items-center gap-1.5">
            <Line className="max-w-28 text-muted">{label}</Line>
            {value}
          </div>
        ))}
        {run.taint.untrusted && <Badge>Has read untrusted content</Badge>}
      </div>
      <Standing run={run} />
    </div>
  );
}
