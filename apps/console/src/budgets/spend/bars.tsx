import type { ReactNode } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { formatUsd } from '@/kit/format.ts';
import { formatDate } from '../days.ts';
import type { Plot, Series } from './series.ts';
import { Swatch } from './swatch.tsx';

const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--color-muted)', fontSize: 12 } };

function Amounts({ date, series }: { date: string; series: Series[] }): ReactNode {
  const spent = series.filter(({ usdByDate }) => usdByDate.has(date));
  return (
    <div className="floating w-56 space-y-1 p-2 text-xs">
      <p className="font-medium">{formatDate(date)}</p>
      {spent.length === 0 && <p className="text-muted">Nothing spent</p>}
      {spent.map(({ label, colour, usdByDate }) => (
        <p key={colour} className="flex justify-between gap-3 tabular-nums">
          <Swatch colour={colour}>{label}</Swatch>
          {formatUsd(usdByDate.get(date) ?? 0)}
        </p>
      ))}
    </div>
  );
}

export function Bars({ dates, series }: Plot): ReactNode {
  return (
    <BarChart
      margin={{ top: 10, right: 4 }}
      responsive
      width="100%"
      height="100%"
      data={dates.map((date) => ({ date }))}
      aria-label="Spend over time"
    >
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis {...AXIS} dataKey="date" tickFormatter={formatDate} minTickGap={32} />
      <YAxis {...AXIS} width="auto" tickFormatter={formatUsd} />
      <Tooltip
        cursor={{ fill: 'var(--color-hover)' }}
        isAnimationActive={false}
        content={({ label }) => typeof label === 'string' && <Amounts date={label} series={series} />}
      />
      {series.map(({ colour, usdByDate }) => (
        <Bar
          key={colour}
          stackId="spend"
          dataKey={({ date }: { date: string }) => usdByDate.get(date) ?? 0}
          fill={colour}
          maxBarSize={40}
          isAnimationActive={false}
        />
      ))}
    </BarChart>
  );
}
