import {
  createSortedRowModel,
  rowSortingFeature,
  sortFn_basic,
  tableFeatures,
  useTable,
  type RowData,
} from '@tanstack/react-table';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { twMerge } from 'tailwind-merge';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** For its width, such as `w-32`. Columns without one share what is left. */
  className?: string;
  numeric?: boolean;
  hideOnPhone?: boolean;
  /** For a column of buttons or ticks. Screen readers still get the header. */
  hideHeader?: boolean;
  /** Makes it sortable. Only for a list that is loaded whole. */
  sortBy?: (row: Row) => string | number;
}

export const cellClasses = <Row,>({ numeric, hideOnPhone, className }: Column<Row>): string =>
  twMerge(
    'px-2 text-left first:pl-4 last:pr-4',
    numeric && 'text-right tabular-nums',
    hideOnPhone && 'max-md:hidden',
    className,
  );

const features = tableFeatures({ rowSortingFeature, sortedRowModel: createSortedRowModel() });

interface HeaderProps<Row> {
  column: Column<Row>;
  order: false | 'asc' | 'desc' | undefined;
  onSort: () => void;
}

function Header<Row>({ column, order, onSort }: HeaderProps<Row>): ReactNode {
  const Arrow = order === 'asc' ? ArrowUp : ArrowDown;
  return (
    <th
      scope="col"
      aria-sort={order ? `${order}ending` : undefined}
      className={`${cellClasses(column)} h-8 border-b text-xs font-medium text-muted`}
    >
      {column.sortBy ? (
        <button type="button" className="inline-flex h-6 items-center gap-1 hover:text-ink" onClick={onSort}>
          {column.header}
          {order && <Arrow className="size-3" />}
        </button>
      ) : (
        <span className={column.hideHeader ? 'sr-only' : ''}>{column.header}</span>
      )}
    </th>
  );
}

/** The header cells, and the rows in the order that they ask for. */
export function useSorted<Row extends RowData>(
  data: Row[],
  columns: Column<Row>[],
): { headers: ReactNode; rows: Row[] } {
  const definitions = useMemo(
    () => columns.map(({ header, sortBy }) => ({ id: header, accessorFn: sortBy, sortFn: sortFn_basic })),
    [columns],
  );
  const table = useTable({ features, data, columns: definitions });
  const headers = columns.map((column) => {
    const sorter = table.getColumn(column.header);
    return (
      <Header
        key={column.header}
        column={column}
        order={sorter?.getIsSorted()}
        onSort={() => sorter?.toggleSorting()}
      />
    );
  });
  return { headers, rows: table.getRowModel().rows.map(({ original }) => original) };
}
