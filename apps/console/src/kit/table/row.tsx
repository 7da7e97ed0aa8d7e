import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { cellClasses, type Column } from './columns.tsx';

export interface RowBehaviour<Row> {
  columns: Column<Row>[];
  /** Where a click or Enter leads. The first cell becomes that link, so it holds no control. */
  href?: (row: Row) => string;
  onOpen?: (row: Row) => void;
}

/** React also passes on clicks from the menus and dialogs that a cell has opened. */
function isOnRowItself({ target, currentTarget }: MouseEvent): boolean {
  const inside = target instanceof Element && currentTarget.contains(target);
  return inside && !target.closest('a, button, input, label, select') && !getSelection()?.toString();
}

export function TableRow<Row>({
  row,
  columns,
  href,
  onOpen,
  ...props
}: RowBehaviour<Row> & ComponentProps<'tr'> & { row: Row }): ReactNode {
  const router = useRouter();
  const open = (): void => (href ? router.push(href(row)) : onOpen?.(row));
  return (
    <tr
      className={`scroll-mt-8 -outline-offset-2 aria-[current=true]:bg-accent-soft ${href || onOpen ? 'cursor-pointer hover:bg-subtle' : ''}`}
      onClick={(event) => isOnRowItself(event) && open()}
      onKeyDown={(event) => event.key === 'Enter' && event.target === event.currentTarget && open()}
      {...props}
    >
      {columns.map((column, index) => (
        <td key={column.header} className={`${cellClasses(column)} h-10 border-b py-1.5 wrap-anywhere`}>
          {href && index === 0 ? (
            <Link href={href(row)} prefetch={false} tabIndex={-1} className="block">
              {column.cell(row)}
            </Link>
          ) : (
            column.cell(row)
          )}
        </td>
      ))}
    </tr>
  );
}
