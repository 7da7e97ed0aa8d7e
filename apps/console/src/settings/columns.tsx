import type { ReactNode } from 'react';
import type { Column } from '@/kit/table.tsx';
import { Time } from '@/kit/time.tsx';

export const timeColumn = <Row,>(header: string, at: (row: Row) => string): Column<Row> => ({
  header,
  numeric: true,
  className: 'w-24',
  cell: (row) => <Time at={at(row)} className="text-muted" />,
});

export const actionsColumn = <Row,>(width: string, buttons: (row: Row) => ReactNode): Column<Row> => ({
  header: 'Actions',
  hideHeader: true,
  className: width,
  cell: (row) => <div className="flex justify-end gap-1">{buttons(row)}</div>,
});
