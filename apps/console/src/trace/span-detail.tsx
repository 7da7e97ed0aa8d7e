import type { RunEvent } from '@keelson/sdk';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { CopyLinkButton } from '@/kit/copy-button.tsx';
import { formatDuration, formatInstant, formatWord } from '@/kit/format.ts';
import { Markdown } from '@/kit/markdown.tsx';
import { Tabs } from '@/kit/tabs.tsx';
import { Line } from '@/kit/text.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { EventBody } from './event-body.tsx';
import { Life } from './life.tsx';
import { ModelContext } from './model-context.tsx';
import { RunState } from './run-state.tsx';
import { SpanStatus } from './span-row.tsx';
import { durationMs, isOpen, type Span } from './span.ts';
import { WaitLink } from './wait-link.tsx';

function Step({ runId, event }: { runId: string; event: RunEvent }): ReactNode {
  return (
    <section className="flex flex-col gap-3 border-b py-3 last:border-b-0">
      <div className="flex items-center justify-between gap-2 text-xs text-muted">
        <h3 className="font-medium">{formatWord(event.type.replace('.', ' '))}</h3>
        <Link href={`/run/?id=${runId}&tab=events&event=${event.seq}`} title={formatInstant(event.at)} className="link">
          Event {event.seq}
        </Link>
      </div>
      <EventBody event={event} />
    </section>
  );
}

/** The request to the model that this span is, or that it came from. */
function requestOf({ kind, events, first, parent }: Span): number | undefined {
  if (kind === 'model') return first.seq;
  if (kind === 'turn') return events.at(-1)?.seq;
  return parent && requestOf(parent);
}

export function SpanDetail({ runId, span, draft }: { runId: string; span: Span; draft: string }): ReactNode {
  const [view, setView] = useUrlState('view', 'detail');
  const request = requestOf(span);
  const writing = [span, ...span.children].some(({ kind, open }) => kind === 'model' && open);
  const steps = (
    <>
      <Life runId={runId} span={span} />
      {span.events.map((event) => (
        <Step key={event.seq} runId={runId} event={event} />
      ))}
      {writing && <Markdown>{draft || 'Waiting for the model…'}</Markdown>}
    </>
  );
  const context = request && <ModelContext runId={runId} seq={request} />;
  return (
    <>
      <div className="flex items-center gap-2">
        <h2 className="min-w-0 text-base font-semibold">
          <Line>{span.label}</Line>
        </h2>
        <SpanStatus status={span.status} />
        <span className="ml-auto text-muted">
          {!isOpen(span) && span.first !== span.last && formatDuration(durationMs(span))}
        </span>
        {span.kind === 'wait' && span.open && (
          <WaitLink id={span.id} {...(span.first.type === 'wait.opened' ? span.first.data : { kind: 'approval' })} />
        )}
        <CopyLinkButton />
      </div>
      <Tabs
        label="Views of the span"
        value={view}
        onChange={setView}
        tabs={[
          { value: 'detail', label: 'Detail', content: steps },
          ...(context ? [{ value: 'context', label: 'What the model saw', content: context }] : []),
          {
            value: 'state',
            label: 'Run state',
            content: <RunState runId={runId} from={span.first.seq} to={span.last.seq} />,
          },
        ]}
      />
    </>
  );
}
