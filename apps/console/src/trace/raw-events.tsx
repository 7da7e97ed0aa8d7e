import { stringifyJson, type RunEvent } from '@keelson/sdk';
import { useMemo, type ReactNode } from 'react';
import { CopyLinkButton } from '@/kit/copy-button.tsx';
import { formatDuration, formatPlural } from '@/kit/format.ts';
import { JsonView } from '@/kit/json-view.tsx';
import { Tabs } from '@/kit/tabs.tsx';
import { Line } from '@/kit/text.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { Picker, Split } from './picker.tsx';
import { RunState } from './run-state.tsx';
import { spansOf } from './spans.ts';
import { ErrorsOnly, NoErrors } from './trace.tsx';

function errorsIn(events: RunEvent[]): RunEvent[] {
  const failed = spansOf(events).filter(({ status }) => status?.error);
  const ends = new Set(failed.map((span) => span.events.at(-1)));
  return events.filter((event) => ends.has(event));
}

function EventDetail({ runId, event }: { runId: string; event: RunEvent }): ReactNode {
  const [view, setView] = useUrlState('view', 'detail');
  const json = (
    <div className="py-3">
      <JsonView value={event} depth={4} />
    </div>
  );
  return (
    <>
      <div className="flex items-center justify-between gap-2">
        <h2 className="text-base font-semibold">
          Event {event.seq} · {event.type}
        </h2>
        <CopyLinkButton />
      </div>
      <Tabs
        label="Views of the event"
        value={view}
        onChange={setView}
        tabs={[
          { value: 'detail', label: 'JSON', content: json },
          { value: 'state', label: 'Run state', content: <RunState runId={runId} from={event.seq} to={event.seq} /> },
        ]}
      />
    </>
  );
}

function EventRow({ event, startedAt }: { event: RunEvent; startedAt: string }): ReactNode {
  return (
    <>
      <span className="w-9 shrink-0 text-xs text-muted tabular-nums">{event.seq}</span>
      <span className="w-36 shrink-0 font-mono text-xs">{event.type}</span>
      <Line className="flex-1 font-mono text-xs text-muted">{stringifyJson(event.data)}</Line>
      <span className="w-16 shrink-0 text-right text-xs text-muted tabular-nums">
        +{formatDuration(Date.parse(event.at) - Date.parse(startedAt))}
      </span>
    </>
  );
}

export function RawEvents({ runId, events }: { runId: string; events: RunEvent[] }): ReactNode {
  const [seq, setSeq] = useUrlState('event');
  const [errors] = useUrlState('errors');
  const rows = useMemo(() => (errors ? errorsIn(events) : events), [errors, events]);
  const chosen = events[Number(seq) - 1];
  const shown = chosen ?? events.at(-1);
  const detail = shown && <EventDetail key={shown.seq} runId={runId} event={shown} />;
  return (
    <Split opened={chosen !== undefined} onClose={() => setSeq('')} detail={detail}>
      <div className="flex h-9 shrink-0 items-center gap-2 border-b px-4">
        <ErrorsOnly />
        <span className="text-xs text-muted">{formatPlural(rows.length, 'event')}</span>
      </div>
      {rows.length === 0 ? (
        <NoErrors />
      ) : (
        <Picker
          label="Events"
          role="listbox"
          rows={rows}
          chosen={chosen}
          onChoose={(event) => setSeq(String(event.seq))}
          rowProps={(event) => ({ children: <EventRow event={event} startedAt={(events[0] ?? event).at} /> })}
        />
      )}
    </Split>
  );
}
