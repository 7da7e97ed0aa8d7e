import { SearchX } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Notice } from '@/kit/notice.tsx';
import { EmptyState, Loaded } from '@/kit/states.tsx';
import { Line, Text } from '@/kit/text.tsx';
import { documentHref, type Place } from './place.ts';
import { Trust } from './trust.tsx';

export function Hits({ place, query }: { place: Place; query: string }): ReactNode {
  const { name, owner } = place;
  // A search may cost money, so it is not repeated when the window gets the focus.
  const result = useApiQuery(
    ['contexts', 'search', place, query],
    ({ contexts }) => contexts.search(name, query, { owner }),
    { refetchOnWindowFocus: false },
  );
  return (
    <Loaded query={result}>
      {({ hits, notices }) => (
        <>
          {notices.map((notice) => (
            <Notice key={notice} tone="warn">
              <Text>{notice}</Text>
            </Notice>
          ))}
          {hits.length === 0 ? (
            <EmptyState icon={SearchX} title="Nothing matches">
              Try other words.
            </EmptyState>
          ) : (
            <ol aria-label="Hits" className="divide-y rounded-lg border">
              {hits.map((hit, index) => (
                <li key={index} className="space-y-2 p-4">
                  <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
                    <Link href={documentHref(place, hit.path)} className="link min-w-0 font-medium">
                      <Line>{hit.path}</Line>
                    </Link>
                    <Line className="text-muted">{`Lines ${hit.firstLine}–${hit.lastLine}${hit.heading && ` · ${hit.heading}`}`}</Line>
                    <Trust {...hit} />
                  </div>
                  <Text limit={500}>{hit.text}</Text>
                </li>
              ))}
            </ol>
          )}
        </>
      )}
    </Loaded>
  );
}
