import type { Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { Figure, Figures } from '@/budgets/figure.tsx';
import { StatusBadge } from '@/kit/badge.tsx';
import { formatCount } from '@/kit/format.ts';

const OUTCOMES = ['completed', 'refused', 'exhausted', 'failed', 'cancelled'] as const;

const PERCENT = new Intl.NumberFormat('en-US', { style: 'percent', maximumFractionDigits: 1 });

export function Outcomes({ since, outcomes }: Schemas['Overview']): ReactNode {
  const ended = OUTCOMES.reduce((sum, status) => sum + (outcomes[status] ?? 0), 0);
  return (
    <Figures>
      {OUTCOMES.map((status) => (
        <Figure
          key={status}
          href={`/runs/?${new URLSearchParams({ status, since })}`}
          label={<StatusBadge status={status} />}
          value={formatCount(outcomes[status] ?? 0)}
          note={ended > 0 && PERCENT.format((outcomes[status] ?? 0) / ended)}
        />
      ))}
    </Figures>
  );
}
