import type { Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { formatCount, formatUsd } from '@/kit/format.ts';
import type { Column } from '@/kit/table.tsx';
import { Text } from '@/kit/text.tsx';
import { forecast } from '../forecast.ts';

type Allowance = Schemas['Allowance'];
export type Period = Schemas['Budget']['period'];

export interface Standing extends Pick<Allowance, 'limit' | 'spent'> {
  id: string;
  label: string;
  period: Period;
  /** Absent where the API does not tell. */
  held?: Allowance['held'];
  alertAt?: number[];
  overridden?: boolean;
}

interface Reading {
  limit: number;
  spent: number;
  held: number | undefined;
  format: (amount: number) => string;
}

export const PERIOD_WORDS: Record<Period, string> = { day: 'a day', month: 'a month', total: 'in total' };

const FORMATS = { usd: formatUsd, tokens: (count: number): string => `${formatCount(Math.round(count))} tokens` };
const METERS = ['usd', 'tokens'] as const;
const USUAL_ALERT = 80;

export const formatLimit = (limit: Allowance['limit']): string =>
  METERS.flatMap((meter) => (limit[meter] === undefined ? [] : FORMATS[meter](limit[meter]))).join(' and ');

const readingsOf = ({ limit, spent, held }: Standing): Reading[] =>
  METERS.flatMap((meter) =>
    limit[meter] === undefined
      ? []
      : { limit: limit[meter], spent: spent[meter], held: held?.[meter], format: FORMATS[meter] },
  );

const percentOf = (amount: number, limit: number): number => (limit > 0 ? Math.min(100, (amount / limit) * 100) : 100);

export const percentUsed = (standing: Standing): number =>
  Math.max(...readingsOf(standing).map(({ spent, limit }) => percentOf(spent, limit)));

/** Of whichever limit is nearer. What is held is the paler part. */
function Meter({ standing }: { standing: Standing }): ReactNode {
  const used = percentUsed(standing);
  const taken = Math.max(...readingsOf(standing).map(({ spent, held = 0, limit }) => percentOf(spent + held, limit)));
  const alerted = used >= Math.min(...(standing.alertAt ?? [USUAL_ALERT]));
  const colour = used >= 100 ? 'text-danger' : alerted ? 'text-chart-3' : 'text-chart-1';
  return (
    <div
      role="meter"
      aria-label="Used"
      aria-valuenow={Math.floor(used)}
      className={`flex h-1.5 overflow-clip rounded-full bg-hover ${colour}`}
    >
      <div className="bg-current" style={{ width: `${used}%` }} />
      <div className="bg-current opacity-40" style={{ width: `${taken - used}%` }} />
    </div>
  );
}

function Holder(standing: Standing): ReactNode {
  return (
    <div className="space-y-1.5 py-1 md:pr-6">
      <div className="flex flex-wrap items-center gap-x-2">
        <Text limit={80}>{standing.label}</Text>
        {standing.overridden && <Badge>Override</Badge>}
        {percentUsed(standing) >= 100 && <Badge tone="danger">Used up</Badge>}
      </div>
      <Meter standing={standing} />
    </div>
  );
}

function forecastOf({ spent, limit, format }: Reading, { period }: Standing): ReactNode {
  if (period === 'total') return '–';
  const expected = forecast(spent, period, Date.now());
  return expected > limit ? <span className="text-warn">{format(expected)}, over</span> : format(expected);
}

const amounts = (header: string, show: (reading: Reading, standing: Standing) => ReactNode): Column<Standing> => ({
  header,
  numeric: true,
  className: 'w-20 wrap-normal max-md:text-xs md:w-[15%]',
  cell: (standing) => readingsOf(standing).map((reading, index) => <div key={index}>{show(reading, standing)}</div>),
});

export const STANDING_COLUMNS: Column<Standing>[] = [
  { header: 'For', cell: Holder },
  { ...amounts('Limit', ({ limit, format }) => format(limit)), hideOnPhone: true },
  amounts('Spent', ({ spent, format }) => format(spent)),
  amounts('Held', ({ held, format }) => (held === undefined ? '–' : format(held))),
  amounts('Remaining', ({ limit, spent, held = 0, format }) => format(Math.max(0, limit - spent - held))),
  { ...amounts('Forecast', forecastOf), hideOnPhone: true },
];
