'use client';

import type { Wait } from '@keelson/sdk';
import { ChevronLeft, MousePointerClick } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Button } from '@/kit/button.tsx';
import { Page } from '@/kit/page.tsx';
import { useShortcut } from '@/kit/shortcuts.ts';
import { EmptyState } from '@/kit/states.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { Item } from './item/item.tsx';
import { Filters, useFilter } from './queue/filters.tsx';
import { QueueList } from './queue/list.tsx';
import { useQueue, type Queue, type Row } from './queue/use-queue.ts';

function neighbour(rows: Row[], id: string, step: 1 | -1): Wait | undefined {
  const ordered = step === 1 ? rows : rows.toReversed();
  return ordered.slice(ordered.findIndex(({ wait }) => wait.id === id) + 1).find(({ gone }) => !gone)?.wait;
}

/** Reads the next page once the last listed item is open, so that moving on does not stop there. */
function useReadAhead({ rows, query }: Queue, id: string): void {
  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  const due = id !== '' && !neighbour(rows, id, 1) && hasNextPage && !isFetching && !isError;
  useEffect(() => {
    if (due) void fetchNextPage();
  }, [due, fetchNextPage]);
}

export function Inbox(): ReactNode {
  const [id, open] = useUrlState('id', '', { push: true });
  const filter = useFilter();
  const queue = useQueue(filter);
  const { rows } = queue;
  useReadAhead(queue, id);
  const next = neighbour(rows, id, 1) ?? rows.find(({ wait, gone }) => !gone && wait.id !== id)?.wait;
  const move = (step: 1 | -1): void => {
    const wait = neighbour(rows, id, step);
    if (wait) open(wait.id);
  };
  useShortcut('j', 'Next item', () => move(1), { repeats: true });
  useShortcut('k', 'Previous item', () => move(-1), { repeats: true });
  useShortcut('Escape', 'Close the item', () => open(''), { enabled: id !== '' });
  const back = id && (
    <Button variant="ghost" icon={ChevronLeft} className="lg:hidden" onClick={() => open('')}>
      Back to the list
    </Button>
  );
  return (
    <Page title="Inbox" fill actions={back}>
      <div className="flex min-h-0 flex-1">
        <div className={`flex w-full min-w-0 flex-col lg:w-96 lg:shrink-0 lg:border-r ${id ? 'max-lg:hidden' : ''}`}>
          <Filters filter={filter} />
          <QueueList key={queue.key} queue={queue} filter={filter} openId={id} onOpen={open} />
        </div>
        {id ? (
          <Item
            key={id}
            id={id}
            listed={rows.find(({ wait, gone }) => !gone && wait.id === id)?.wait}
            onNext={next && (() => open(next.id))}
          />
        ) : (
          <div className="flex flex-1 items-center max-lg:hidden">
            {rows.length > 0 && (
              <EmptyState icon={MousePointerClick} title="Choose an item">
                J and K move through the list.
              </EmptyState>
            )}
          </div>
        )}
      </div>
    </Page>
  );
}
