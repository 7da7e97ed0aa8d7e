import { countDays, eachDay, type Days } from '../days.ts';
import { UNNAMED, type Dimension, type Spender } from './usage.ts';

const MOST_NAMED = 5;
const MOST_DAILY_BARS = 120;

export interface Series {
  label: string;
  colour: string;
  usdByDate: Map<string, number>;
}

export interface Plot {
  /** Days, or months where there would be too many days. */
  dates: string[];
  series: Series[];
}

export const colourAt = (rank: number): string => `var(--color-chart-${Math.min(rank, MOST_NAMED) + 1})`;

function monthsWithin(spenders: Spender[]): string[] {
  const days = [...new Set(spenders.flatMap(({ rows }) => rows.flatMap(({ day }) => day ?? [])))].toSorted();
  const span = eachDay({ from: days[0] ?? '', to: days.at(-1) ?? '' });
  return [...new Set(span.map((day) => day.slice(0, 7)))];
}

export function plotOf(spenders: Spender[], by: Dimension, days: Days): Plot {
  const monthly = countDays(days) > MOST_DAILY_BARS;
  const groups = Map.groupBy(spenders, (_, rank) => Math.min(rank, MOST_NAMED));
  const series = [...groups].map(([rank, group]) => {
    const usdByDate = new Map<string, number>();
    for (const { day, usd } of group.flatMap(({ rows }) => rows)) {
      const date = (monthly ? day?.slice(0, 7) : day) ?? '';
      usdByDate.set(date, (usdByDate.get(date) ?? 0) + usd);
    }
    const label = group.length > 1 ? `${group.length} others` : (group[0]?.name ?? UNNAMED[by]);
    return { label, colour: colourAt(rank), usdByDate };
  });
  return { dates: monthly ? monthsWithin(spenders) : eachDay(days), series };
}
