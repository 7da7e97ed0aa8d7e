import type { ReactNode } from 'react';
import { formatUsd } from '@/kit/format.ts';
import { dayOf, formatDate, monthSoFar } from '../days.ts';
import { Figure } from '../figure.tsx';
import { forecast } from '../forecast.ts';
import { totalOf, useUsage } from './usage.ts';
import { useToday, type SpendView } from './view.ts';

/** The month so far, and where that leads. */
export function MonthFigures({ only, href }: { only?: SpendView['only']; href?: string }): ReactNode {
  const today = useToday();
  const { data, error } = useUsage({ ...monthSoFar(today), ...only, groupBy: ['day'] });
  const spent = data && totalOf(data).usd;
  const shown = (usd: number | undefined): string => (usd === undefined ? '–' : formatUsd(usd));
  return (
    <>
      <Figure label="This month" value={shown(spent)} note={error ? 'Could not be read' : 'So far'} href={href} />
      <Figure
        label={`Forecast for ${formatDate(dayOf(today).slice(0, 7))}`}
        value={shown(spent && forecast(spent, 'month', Date.now()))}
        note="If the month’s daily average holds"
        href={href}
      />
    </>
  );
}
