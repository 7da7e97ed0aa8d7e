import type { Schemas } from '@keelson/sdk';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount, formatPlural } from '@/kit/format.ts';
import { JsonView } from '@/kit/json-view.tsx';
import { Notice } from '@/kit/notice.tsx';
import { Text } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { describeItems, describeRules, RulingBadge } from './verdict.tsx';

type Example = Schemas['BacktestExample'];

function ExampleView({ runId, at, agent, tool, args, edited, before, after }: Example): ReactNode {
  return (
    <li className="space-y-1.5 border-t p-3">
      <p className="flex flex-wrap gap-x-2 text-muted wrap-anywhere">
        <Text className="font-medium text-ink">{tool}</Text> by {agent}
        {edited && ', as a reviewer edited it'} <Time at={at} />
        <a
          href={`/run/?${new URLSearchParams({ id: runId })}`}
          target="_blank"
          rel="noreferrer"
          className="link ml-auto"
        >
          Open the run
        </a>
      </p>
      {args ? <JsonView value={args} /> : <p className="text-muted">Its arguments are long; the run has them.</p>}
      <p className="text-muted">
        Then: <Text>{describeRules(before)}</Text>. Now: <Text>{describeRules(after)}</Text>.
      </p>
    </li>
  );
}

function Group({ examples, children }: { examples: Example[]; children: ReactNode }): ReactNode {
  return (
    <details className="rounded-md border">
      <summary className="cursor-pointer px-3 py-2 wrap-anywhere">{children}</summary>
      <ul>
        {examples.map((example, index) => (
          <ExampleView key={index} {...example} />
        ))}
        {examples.length === 0 && <li className="border-t p-3 text-muted">No call would get another verdict.</li>}
      </ul>
    </details>
  );
}

export function BacktestReport({ calls, changed, changes, items, shadow }: Schemas['Backtest']): ReactNode {
  if (calls === 0) return <Notice>No calls were recorded in this period, so there is nothing to compare.</Notice>;
  return (
    <>
      <Notice tone={changed + items.count > 0 ? 'warn' : 'ok'}>
        {changed > 0 ? formatCount(changed) : 'None'} of {formatPlural(calls, 'recorded call')} would get another
        verdict.
      </Notice>
      {changes.map(({ from, to, count, examples }) => (
        <Group key={`${from} ${to}`} examples={examples}>
          <span className="mr-2 font-medium">{formatPlural(count, 'call')}</span>
          <RulingBadge ruling={from} /> <ArrowRight role="img" aria-label="becomes" className="inline size-3" />{' '}
          <RulingBadge ruling={to} />
        </Group>
      ))}
      {items.count > 0 && (
        <Group examples={items.examples}>
          The items of {formatPlural(items.count, 'batch', 'batches')} go from {describeItems(items.from)} to{' '}
          {describeItems(items.to)}
        </Group>
      )}
      {shadow.map(({ policy, rule, ruling, matched, count, examples }) => (
        <Group key={`${policy} ${rule}`} examples={examples}>
          The shadow rule {policy}/{rule} matches {formatPlural(matched, 'call')}, and would turn {formatCount(count)}{' '}
          to <RulingBadge ruling={ruling} />
        </Group>
      ))}
    </>
  );
}
