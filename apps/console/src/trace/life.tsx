import { ArrowRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { StatusBadge } from '@/kit/badge.tsx';
import { formatInstant } from '@/kit/format.ts';
import type { Span } from './span.ts';
import { isEffect, partsOf, stagesOf } from './stages.ts';

function Stages({ call }: { call: Span }): ReactNode {
  return (
    <ol className="flex flex-wrap items-center gap-1">
      {stagesOf(call).map(({ state, event }, index) => (
        <li key={index} title={formatInstant(event.at)} className="flex items-center gap-1">
          {index > 0 && <ArrowRight className="size-3 text-muted" />}
          <StatusBadge status={state} />
        </li>
      ))}
    </ol>
  );
}

/** What became of a call that is not a read, step by step and part by part. */
export function Life({ runId, span }: { runId: string; span: Span }): ReactNode {
  if (!isEffect(span)) return null;
  return (
    <section aria-label="Life of the effect" className="flex flex-col gap-2 border-b py-3">
      <h3 className="text-xs font-medium text-muted">Life of the effect</h3>
      {partsOf(span).map((part) => (
        <div key={part.id} className="space-y-1">
          {part !== span && (
            <Link href={`/run/?id=${runId}&span=${part.id}`} className="link inline-block min-h-6">
              {part.label.split(' · ').at(-1)}
            </Link>
          )}
          <Stages call={part} />
        </div>
      ))}
    </section>
  );
}
