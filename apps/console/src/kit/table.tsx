import type { RowData } from '@tanstack/react-table';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode, type UIEvent } from 'react';
import { Button } from './button.tsx';
import { Loaded, type Loadable } from './states.tsx';
import { useSorted } from './table/columns.tsx';
import { useRowFocus } from './table/row-focus.ts';
import { TableRow, type RowBehaviour } from './table/row.tsx';

export type { Column } from './table/columns.tsx';

const ROW_PX = 40;
const HEADER_PX = 32;
/** Short lists are drawn whole, so that the browser's own search finds everything. */
const MOST_DRAWN_WHOLE = 100;

interface Paging {
  hasNextPage?: boolean;
  isFetchingNextPage?: boolean;
  fetchNextPage?: () => unknown;
}

interface TableProps<Row> extends RowBehaviour<Row> {
  label: string;
  rowKey: (row: Row) => string;
  /** The key of the row that is open beside the table. */
  current?: string;
  /** The screen's main list, which `j` and `k` move through from anywhere. */
  primary?: boolean;
}

function MoreButton({ hasNextPage, isFetchingNextPage, fetchNextPage }: Paging): ReactNode {
  if (!hasNextPage) return null;
  return (
    <Button variant="ghost" className="w-full rounded-none" busy={isFetchingNextPage} onClick={() => fetchNextPage?.()}>
      Load more
    </Button>
  );
}

function loadNearEnd(
  { currentTarget: box }: UIEvent,
  { hasNextPage, isFetchingNextPage, fetchNextPage }: Paging,
): void {
  if (hasNextPage && !isFetchingNextPage && box.scrollHeight - box.scrollTop < box.clientHeight * 1.5)
    fetchNextPage?.();
}

const Gap = ({ height }: { height: number }): ReactNode => height > 0 && <tr aria-hidden style={{ height }} />;

export function Table<Row extends RowData>(props: TableProps<Row> & { rows: Row[]; paging?: Paging }): ReactNode {
  const { label, rowKey, current, primary = false, paging = {}, columns, href, onOpen } = props;
  const box = useRef<HTMLDivElement>(null);
  const { headers, rows } = useSorted(props.rows, columns);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => box.current,
    estimateSize: () => ROW_PX,
    overscan: rows.length > MOST_DRAWN_WHOLE ? 15 : MOST_DRAWN_WHOLE,
    scrollMargin: HEADER_PX,
    scrollPaddingStart: HEADER_PX,
    useFlushSync: false,
  });
  const focus = useRowFocus(rows.map(rowKey), box, (index) => virtual.scrollToIndex(index), primary);
  const drawn = virtual.getVirtualItems();
  const tabStop = drawn.find(({ index }) => index === focus.tabStop) ?? drawn[0];
  return (
    <div
      ref={box}
      className="relative max-h-dvh min-h-0 overflow-auto"
      onScroll={(event) => loadNearEnd(event, paging)}
    >
      <table
        aria-label={label}
        aria-rowcount={paging.hasNextPage ? -1 : rows.length + 1}
        className="w-full table-fixed border-separate border-spacing-0"
      >
        <thead className="sticky top-0 z-10 bg-surface">
          <tr aria-rowindex={1}>{headers}</tr>
        </thead>
        <tbody onKeyDown={focus.onKeyDown}>
          <Gap height={(drawn[0]?.start ?? 0) - HEADER_PX} />
          {drawn.map(({ index }) => {
            const row = rows[index] as Row;
            return (
              <TableRow
                key={rowKey(row)}
                {...{ row, columns, href, onOpen }}
                ref={virtual.measureElement}
                data-index={index}
                aria-rowindex={index + 2}
                aria-current={rowKey(row) === current}
                tabIndex={index === tabStop?.index ? 0 : -1}
                onFocus={() => focus.onFocus(index)}
              />
            );
          })}
          <Gap height={virtual.getTotalSize() + HEADER_PX - (drawn.at(-1)?.end ?? HEADER_PX)} />
        </tbody>
      </table>
      <MoreButton {...paging} />
    </div>
  );
}

/** A table of what `useApiPages` or `useApiQuery` reads, with its loading, empty and error states. */
export function QueryTable<Row extends RowData>({
  query,
  empty,
  ...props
}: TableProps<Row> & { query: Loadable<Row[]> & Paging; empty: ReactNode }): ReactNode {
  return (
    <Loaded query={query}>
      {(rows) => (rows.length > 0 || query.hasNextPage ? <Table rows={rows} paging={query} {...props} /> : empty)}
    </Loaded>
  );
}
