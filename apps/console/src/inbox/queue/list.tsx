import type { Wait } from '@keelson/sdk';
import { Inbox } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { Checkbox } from '@/kit/fields.tsx';
import { formatCount } from '@/kit/format.ts';
import { useShortcut } from '@/kit/shortcuts.ts';
import { EmptyState, Loaded } from '@/kit/states.tsx';
import { updateUrl } from '@/kit/url-state.ts';
import { BulkDecision } from '../decide/bulk.tsx';
import type { Filter } from './filters.tsx';
import { QueueRow } from './row.tsx';
import type { Queue } from './use-queue.ts';

function Empty({ filter: { status, kind, agent, tool, user } }: { filter: Filter }): ReactNode {
  if (kind ?? agent ?? tool ?? user) {
    const clear = <Button onClick={() => updateUrl({ kind: '', agent: '', tool: '', user: '' })}>Clear filters</Button>;
    return (
      <EmptyState title="Nothing matches" action={clear}>
        Try fewer filters. An end user's id must be whole.
      </EmptyState>
    );
  }
  return status === 'pending' ? (
    <EmptyState icon={Inbox} title="Nothing is waiting">
      When an agent needs an approval or an answer, it appears here. There is no need to reload.
    </EmptyState>
  ) : (
    <EmptyState title="Nothing has ended this way">Choose another ending above.</EmptyState>
  );
}

interface SummaryProps {
  queue: Queue;
  selectable: Wait[];
  selected: Wait[];
  select: (waits: Wait[]) => void;
}

function Summary({ queue: { rows, total, clearGone }, selectable, selected, select }: SummaryProps): ReactNode {
  const gone = rows.filter((row) => row.gone).length;
  const listed = rows.length - gone;
  const all = total === undefined ? `${formatCount(listed)}+` : formatCount(total);
  const count =
    selected.length > 0
      ? `${formatCount(selected.length)} of ${all} selected`
      : `${total !== undefined && total > listed ? `${formatCount(listed)} of ` : ''}${all} waiting, oldest first`;
  return (
    <div className="flex h-10 shrink-0 items-center gap-2 border-b px-3 text-xs text-muted max-md:h-12">
      {selectable.length > 0 && (
        <Checkbox
          aria-label="Select all listed approvals"
          className="pr-1"
          checked={selected.length === selectable.length}
          onChange={({ target }) => select(target.checked ? selectable : [])}
        />
      )}
      <span className="flex-1">{count}</span>
      <BulkDecision selected={selected} onDone={() => select([])} />
      {gone > 0 && selected.length === 0 && (
        <Button variant="ghost" size="sm" onClick={clearGone}>
          Clear {formatCount(gone)} finished
        </Button>
      )}
    </div>
  );
}

interface ListProps {
  queue: Queue;
  filter: Filter;
  openId: string;
  onOpen: (id: string) => void;
}

export function QueueList({ queue, filter, openId, onOpen }: ListProps): ReactNode {
  const { rows, query } = queue;
  const waiting = filter.status === 'pending';
  const canSelect = useCan('decide') && waiting;
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const selectable = rows.flatMap(({ wait, gone }) => (canSelect && !gone && wait.kind === 'approval' ? wait : []));
  const selectableIds = new Set(selectable.map(({ id }) => id));
  const selected = selectable.filter(({ id }) => ticked.has(id));
  const select = (waits: Wait[]): void => setTicked(new Set(waits.map(({ id }) => id)));
  const toggle = (id: string): void => select(selectable.filter((wait) => ticked.has(wait.id) !== (wait.id === id)));
  useShortcut('x', 'Select the item', () => toggle(openId), { enabled: selectableIds.has(openId) });
  const selectionOf = ({ id }: Wait): { selected: boolean; toggle: (() => void) | undefined } => ({
    selected: ticked.has(id),
    toggle: selectableIds.has(id) ? () => toggle(id) : undefined,
  });
  if (query.data && !query.error && rows.length === 0) return <Empty filter={filter} />;
  return (
    <Loaded query={query}>
      {() => (
        <>
          {waiting && <Summary {...{ queue, selectable, selected, select }} />}
          <div className="relative min-h-0 flex-1 overflow-y-auto">
            <ul aria-label="Queue">
              {rows.map((row) => (
                <QueueRow
                  key={row.wait.id}
                  {...row}
                  current={row.wait.id === openId}
                  onOpen={() => onOpen(row.wait.id)}
                  selection={canSelect ? selectionOf(row.wait) : undefined}
                />
              ))}
            </ul>
            {query.hasNextPage && (
              <Button className="m-3" busy={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
                Show more
              </Button>
            )}
          </div>
        </>
      )}
    </Loaded>
  );
}
