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
  { batch: 'B-0811', date: '2025-08-11', amount: 640 },
  { batch: 'B-0917', date: '2025-09-17', amount: 12_500 },
  { batch: 'B-1008', date: '2025-10-08', amount: 1890.75 },
  { batch: 'B-1121', date: '2025-11-21', amount: 1180 },
  { batch: 'B-1212', date: '2025-12-12', amount: 250 },
  { batch: 'B-0105', date: '2026-01-05', amount: 1250.5 },
  { batch: 'B-0109', date: '2026-01-09', amount: 980 },
  { batch: 'B-0114', date: '2026-01-14', amount: 400 },
  { batch: 'B-0119', date: '2026-01-19', amount: 2115.25 },
  { batch: 'B-0123', date: '2026-01-23', amount: 400 },
  { batch: 'B-0129', date: '2026-01-29', amount: 1674.25 },
];

export const LEDGER: Entry[] = [
  { id: 'L-092', batch: 'B-0811', date: '2025-08-11', amount: 640, memo: 'Nightly import' },
  { id: 'L-093', batch: 'B-0811', date: '2025-08-12', amount: 640, memo: 'Nightly import, retried' },
  { id: 'L-094', batch: 'B-0917', date: '2025-09-17', amount: 12_500, memo: 'Nightly import' },
  { id: 'L-095', batch: 'B-0917', date: '2025-09-18', amount: 12_500, memo: 'Nightly import, retried' },
  { id: 'L-096', batch: 'B-1008', date: '2025-10-08', amount: 1890.75, memo: 'Nightly import' },
  { id: 'L-097', batch: 'B-1121', date: '2025-11-21', amount: 1180, memo: 'Nightly import' },
  { id: 'L-098', batch: 'B-1121', date: '2025-11-24', amount: 1180, memo: 'Entered by hand' },
  { id: 'L-099', batch: 'B-1212', date: '2025-12-12', amount: 250, memo: 'Nightly import' },
  { id: 'L-100', batch: 'B-1212', date: '2025-12-13', amount: 250, memo: 'Nightly import, retried' },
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
