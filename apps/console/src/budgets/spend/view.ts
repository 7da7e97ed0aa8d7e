import { useSearchParams } from 'next/navigation';
import { useClock } from '@/kit/time.tsx';
import { DAY_MS, dayOf, lastDays, monthSoFar, startOfMonth, type Days } from '../days.ts';
import { DIMENSIONS, type Dimension } from './usage.ts';

interface Period {
  id: string;
  label: string;
  daysAt: (now: number) => Days;
}

const USUAL: Period = { id: '30d', label: 'Last 30 days', daysAt: (now) => lastDays(30, now) };

export const PERIODS: Period[] = [
  { id: 'today', label: 'Today', daysAt: (now) => lastDays(1, now) },
  { id: '7d', label: 'Last 7 days', daysAt: (now) => lastDays(7, now) },
  USUAL,
  { id: '90d', label: 'Last 90 days', daysAt: (now) => lastDays(90, now) },
  { id: 'month', label: 'This month', daysAt: monthSoFar },
  { id: 'last-month', label: 'Last month', daysAt: (now) => monthSoFar(startOfMonth(now) - DAY_MS) },
];

export const CUSTOM = 'custom';

export interface SpendView {
  period: string;
  days: Days;
  by: Dimension;
  only: Partial<Record<Dimension, string>>;
}

/** The start of the day in UTC. */
export const useToday = (): number => Date.parse(useClock(dayOf));

export function useSpendView(): SpendView {
  const query = useSearchParams();
  const period = PERIODS.find(({ id }) => id === query.get('period')) ?? USUAL;
  const days = period.daysAt(useToday());
  const [from, to] = [query.get('from'), query.get('to')];
  return {
    period: from || to ? CUSTOM : period.id,
    days: { from: from || days.from, to: to || days.to },
    by: DIMENSIONS.find((dimension) => dimension === query.get('by')) ?? 'agent',
    only: Object.fromEntries(DIMENSIONS.map((dimension) => [dimension, query.get(dimension) || undefined])),
  };
}
