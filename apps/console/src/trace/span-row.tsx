import { ChevronRight, Flag, Hourglass, MessageSquare, Repeat, Send, Sparkles, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { formatDuration, formatTokens, formatUsd } from '@/kit/format.ts';
import { Line } from '@/kit/text.tsx';
import { durationMs, isOpen, type Span } from './span.ts';

const KINDS = {
  message: { icon: MessageSquare, bar: 'bg-chart-6' },
  turn: { icon: Repeat, bar: 'bg-line-strong' },
  model: { icon: Sparkles, bar: 'bg-chart-1' },
  call: { icon: Wrench, bar: 'bg-chart-2' },
  send: { icon: Send, bar: 'bg-chart-2' },
  wait: { icon: Hourglass, bar: 'bg-chart-3' },
  note: { icon: Flag, bar: 'bg-chart-6' },
};

const FIGURE = 'shrink-0 text-right text-xs text-muted tabular-nums';
const CELLS = {
  time: `w-14 ${FIGURE}`,
  tokens: `w-12 max-xl:hidden ${FIGURE}`,
  cost: `w-18 max-xl:hidden ${FIGURE}`,
  bar: 'w-1/4 shrink-0 max-md:w-12',
};

export const formatNanos = (nanos: number): string => formatUsd(nanos / 1e9);

export const SpanStatus = ({ status }: Pick<Span, 'status'>): ReactNode =>
  status && <Badge tone={status.tone}>{status.word}</Badge>;

export function SpanHeadings(): ReactNode {
  return (
    <>
      <span className={CELLS.tokens}>Tokens</span>
      <span className={CELLS.cost}>Cost</span>
      <span className={CELLS.time}>Time</span>
      <span className={`${CELLS.bar} truncate pl-2 text-xs text-muted max-md:invisible`}>Pauses are shortened</span>
    </>
  );
}

interface RowProps {
  span: Span;
  places: number[];
  folded: boolean;
  onFold: () => void;
}

export function SpanRow({ span, places, folded, onFold }: RowProps): ReactNode {
  const { icon: Icon, bar } = KINDS[span.kind];
  const open = isOpen(span);
  const from = places[span.first.seq - 1] ?? 0;
  const to = open ? 1 : (places[span.last.seq - 1] ?? from);
  return (
    <>
      <span className="flex min-w-0 flex-1 items-center gap-1.5" style={{ paddingLeft: span.depth * 14 }}>
        <span
          className={`-ml-2 flex h-8 w-5 shrink-0 items-center justify-end ${span.children.length > 0 ? '' : 'invisible'}`}
          onClick={(event) => {
            event.stopPropagation();
            onFold();
          }}
        >
          <ChevronRight className={`size-3 text-muted ${folded ? '' : 'rotate-90'}`} />
        </span>
        <Icon className="size-3.5 text-muted" />
        <Line className={span.depth === 0 ? 'font-medium' : ''}>{span.label}</Line>
        <SpanStatus status={span.status} />
      </span>
      <span className={CELLS.tokens}>{span.tokens > 0 && formatTokens(span.tokens)}</span>
      <span className={CELLS.cost}>{span.costNanos > 0 && formatNanos(span.costNanos)}</span>
      <span className={CELLS.time}>{open ? '…' : span.first !== span.last && formatDuration(durationMs(span))}</span>
      <span className={`${CELLS.bar} pl-2`}>
        <span
          className={`block h-2.5 min-w-0.75 rounded-xs ${span.status?.error ? 'bg-danger' : bar} ${open ? 'animate-pulse' : ''}`}
          style={{ marginLeft: `${from * 100}%`, width: `${(to - from) * 100}%` }}
        />
      </span>
    </>
  );
}
