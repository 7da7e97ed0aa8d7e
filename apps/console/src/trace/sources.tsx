import type { ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { formatPlural } from '@/kit/format.ts';
import { Text } from '@/kit/text.tsx';
import type { Source } from './retrieval.ts';

function Use({ retrievals, reads }: Source): ReactNode {
  if (reads === 0) return <Badge>Retrieved only</Badge>;
  return retrievals.length > 0 ? (
    <Badge tone="ok">Retrieved and read</Badge>
  ) : (
    <Badge tone="warn">Read, not retrieved</Badge>
  );
}

/** What search put forward, against what the agent went on to read. */
export function Sources({ sources }: { sources: Source[] }): ReactNode {
  const retrieved = sources.filter(({ retrievals }) => retrievals.length > 0);
  const read = retrieved.filter(({ reads }) => reads > 0).length;
  const others = sources.length - retrieved.length;
  return (
    <div tabIndex={0} className="min-h-0 flex-1 space-y-3 overflow-y-auto p-4 -outline-offset-2">
      <p className="text-muted">
        Search returned passages of {formatPlural(retrieved.length, 'document')}, and the agent went on to read {read}.
        {others > 0 && ` It also read ${others} that no search had returned.`}
      </p>
      <ul aria-label="Sources" className="divide-y rounded-lg border">
        {sources.map((source) => (
          <li key={`${source.context}/${source.path}`} className="space-y-1 px-4 py-3">
            <div className="flex flex-wrap items-center justify-between gap-2">
              <Text className="font-medium">{`${source.context}: ${source.path}`}</Text>
              <Use {...source} />
            </div>
            {source.retrievals.map(({ query, rank, lines }, index) => (
              <p key={index} className="text-muted">
                <Text limit={200}>{`Lines ${lines}, hit ${rank} for “${query}”`}</Text>
              </p>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}
