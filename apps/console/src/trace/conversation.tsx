import { hasEnded, type Run } from '@keelson/sdk';
import { Wrench } from 'lucide-react';
import Link from 'next/link';
import { useMemo, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { useCan } from '@/api/session.ts';
import { Checkbox } from '@/kit/fields.tsx';
import { Markdown } from '@/kit/markdown.tsx';
import { Line } from '@/kit/text.tsx';
import { Composer } from './composer.tsx';
import { ModelWords, UserParts } from './content.tsx';
import { Files } from './files.tsx';
import { Latest } from './latest.tsx';
import type { Log } from './log.ts';
import { SpanStatus } from './span-row.tsx';
import type { Span } from './span.ts';
import { spansOf } from './spans.ts';

export const COLUMN = 'mx-auto flex w-full max-w-3xl flex-col gap-3 p-4';

function Said({ by, children }: { by: string; children: ReactNode }): ReactNode {
  return (
    <article className="space-y-1">
      <h2 className="text-xs font-medium text-muted">{by}</h2>
      {children}
    </article>
  );
}

function Entry({ run, span }: { run: Run; span: Span }): ReactNode {
  const { first, last, id, label, status, kind } = span;
  if (first.type === 'message.received')
    return (
      <article aria-label="User" className="max-w-[85%] space-y-1 self-end rounded-lg bg-hover px-3 py-2">
        <SpanStatus status={status} />
        <UserParts parts={first.data.content} />
        <Files files={first.data.files} />
      </article>
    );
  if (kind === 'call')
    return (
      <Link
        href={`/run/?id=${run.id}&span=${id}`}
        className="flex h-8 max-w-full items-center gap-2 self-start rounded-md border px-2 hover:bg-hover"
      >
        <Wrench className="size-3.5 text-muted" />
        <Line className="font-mono text-xs">{label}</Line>
        <SpanStatus status={status ?? span.children.at(-1)?.status} />
      </Link>
    );
  if (
    last.type !== 'model.responded' ||
    last.data.summary ||
    !last.data.parts.some((part) => part.type !== 'call' && part.text)
  )
    return null;
  return (
    <Said by={run.agent}>
      <ModelWords parts={last.data.parts} />
    </Said>
  );
}

function Reply({ run, autoFocus }: { run: Run; autoFocus?: boolean }): ReactNode {
  const [interrupt, setInterrupt] = useState(false);
  const underWay = !hasEnded(run);
  if (run.status === 'exhausted') return <p className="text-muted">Resume this run to go on.</p>;
  if (run.status === 'failed' || run.status === 'cancelled')
    return <p className="text-muted">A {run.status} run takes no more messages.</p>;
  return (
    <Composer
      autoFocus={autoFocus}
      send={({ runs }, content) => runs.send(run.id, { content, interrupt: underWay && interrupt })}
      onSent={() => {
        setInterrupt(false);
        if (underWay) toast('The agent reads your message at its next turn');
      }}
    >
      {underWay && (
        <Checkbox checked={interrupt} onChange={({ target }) => setInterrupt(target.checked)}>
          Interrupt calls that have not started
        </Checkbox>
      )}
    </Composer>
  );
}

interface ConversationProps {
  run: Run;
  log: Log;
  autoFocus?: boolean;
  /** Shown after the last message. */
  children?: ReactNode;
}

const isSpoken = ({ kind, depth }: Span): boolean =>
  kind === 'message' || kind === 'model' || (kind === 'call' && depth === 1);

export function Conversation({ run, log: { events, draft }, autoFocus, children }: ConversationProps): ReactNode {
  const canRun = useCan('run');
  const entries = useMemo(() => spansOf(events).filter(isSpoken), [events]);
  const working = run.status === 'queued' || run.status === 'running';
  return (
    <>
      {/* A reversed column stays at its end as text arrives, unless the reader has scrolled away. */}
      <section
        aria-label="Conversation"
        tabIndex={0}
        className="relative flex min-h-0 flex-1 flex-col-reverse overflow-y-auto -outline-offset-2"
      >
        <div className={`${COLUMN} mb-auto`}>
          <Latest items={entries}>{(span) => <Entry key={span.id} run={run} span={span} />}</Latest>
          {(draft || working) && (
            <Said by={run.agent}>{draft ? <Markdown>{draft}</Markdown> : <p className="text-muted">Working…</p>}</Said>
          )}
          {children}
        </div>
      </section>
      {canRun && (
        <div className={COLUMN}>
          <Reply run={run} autoFocus={autoFocus} />
        </div>
      )}
    </>
  );
}
