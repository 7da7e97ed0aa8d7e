import type { Run } from '@keelson/sdk';
import { CircleCheck } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Checkbox } from '@/kit/fields.tsx';
import { useShortcut } from '@/kit/shortcuts.ts';
import { EmptyState } from '@/kit/states.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import type { Log } from './log.ts';
import { Picker, Split } from './picker.tsx';
import { SpanDetail } from './span-detail.tsx';
import { SpanHeadings, SpanRow } from './span-row.tsx';
import { hasError, type Span } from './span.ts';
import { spansOf } from './spans.ts';
import { placesOf } from './timeline.ts';

export function ErrorsOnly(): ReactNode {
  const [errors, setErrors] = useUrlState('errors');
  const toggle = (): void => setErrors(errors ? '' : 'only');
  useShortcut('e', 'Show errors only', toggle);
  return (
    <Checkbox className="flex-1" checked={errors !== ''} onChange={toggle}>
      Errors only
    </Checkbox>
  );
}

export const NoErrors = (): ReactNode => (
  <EmptyState icon={CircleCheck} title="No errors">
    Untick “Errors only” to see everything.
  </EmptyState>
);

const isInside = ({ parent }: Span, ids: string[]): boolean =>
  parent !== undefined && (ids.includes(parent.id) || isInside(parent, ids));

export function Trace({ run, log }: { run: Run; log: Log }): ReactNode {
  const [spanId, setSpanId] = useUrlState('span');
  const [errors] = useUrlState('errors');
  const [folded, setFolded] = useState<string[]>([]);
  const spans = useMemo(() => spansOf(log.events), [log.events]);
  const places = useMemo(() => placesOf(log.events), [log.events]);
  const rows = useMemo(
    () => spans.filter((span) => !isInside(span, folded) && (!errors || hasError(span))),
    [spans, folded, errors],
  );
  const chosen = spans.find(({ id }) => id === spanId);
  const shown = chosen ?? spans.at(-1);
  const fold = (id: string, shut: boolean): void => setFolded(shut ? [...folded, id] : folded.filter((v) => v !== id));
  const detail = shown && <SpanDetail key={shown.id} runId={run.id} span={shown} draft={log.draft} />;
  return (
    <Split opened={chosen !== undefined} onClose={() => setSpanId('')} detail={detail}>
      <div className="flex h-9 shrink-0 items-center gap-2 border-b px-4">
        <ErrorsOnly />
        <SpanHeadings />
      </div>
      {errors && rows.length === 0 ? (
        <NoErrors />
      ) : (
        <Picker
          label="Trace"
          role="tree"
          rows={rows}
          chosen={chosen}
          onChoose={({ id }) => setSpanId(id)}
          keys={{ ArrowLeft: () => fold(spanId, true), ArrowRight: () => fold(spanId, false) }}
          rowProps={(span) => {
            const shut = folded.includes(span.id);
            return {
              'aria-level': span.depth + 1,
              'aria-expanded': span.children.length > 0 ? !shut : undefined,
              children: <SpanRow span={span} places={places} folded={shut} onFold={() => fold(span.id, !shut)} />,
            };
          }}
        />
      )}
    </Split>
  );
}
