export interface Settlement {
  batch: string;
  date: string;
  amount: number;
}

export interface Entry extends Settlement {
  id: string;
  memo: string;
}

/** All figures are made up. */
export const SETTLEMENTS: Settlement[] = [
  { batch: 'B-0105', date: '2026-01-05', amount: 1250.5 },
  { batch: 'B-0109', date: '2026-01-09', amount: 980 },
  { batch: 'B-0114', date: '2026-01-14', amount: 400 },
  { batch: 'B-0119', date: '2026-01-19', amount: 2115.25 },
  { batch: 'B-0123', date: '2026-01-23', amount: 400 },
  { batch: 'B-0129', date: '2026-01-29', amount: 1674.25 },
];

export const LEDGER: Entry[] = [
  { id: 'L-101', batch: 'B-0105', date: '2026-01-05', amount: 1250.5, memo: 'Nightly import' },
  { id: 'L-102', batch: 'B-0109', date: '2026-01-09', amount: 980, memo: 'Nightly import' },
  { id: 'L-103', batch: 'B-0114', date: '2026-01-14', amount: 400, memo: 'Nightly import' },
  { id: 'L-104', batch: 'B-0114', date: '2026-01-15', amount: 400, memo: 'Nightly import, retried' },
  { id: 'L-105', batch: 'B-0119', date: '2026-01-19', amount: 2115.25, memo: 'Nightly import' },
  { id: 'L-106', batch: 'B-0123', date: '2026-01-23', amount: 400, memo: 'Nightly import' },
  { id: 'L-107', batch: 'B-0129', date: '2026-01-29', amount: 1674.25, memo: 'Nightly import' },
];

export interface Statement<Row extends Settlement> {
  month: string;
  total: number;
  rows: Row[];
}

export const totalOf = (rows: Settlement[]): number =>
  rows.reduce((cents, { amount }) => cents + Math.round(amount * 100), 0) / 100;

export function statementOf<Row extends Settlement>(all: Row[], month: string): Statement<Row> {
  const rows = all.filter(({ date }) => date.startsWith(month));
  return { month, total: totalOf(rows), rows };
}
