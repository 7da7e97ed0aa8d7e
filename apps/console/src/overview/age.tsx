import type { ReactNode } from 'react';
import { formatInstant, formatSpan } from '@/kit/format.ts';
import { useClock } from '@/kit/time.tsx';

export function Age({ since }: { since: string }): ReactNode {
  return (
    <span title={`Since ${formatInstant(since)}`} className="whitespace-nowrap tabular-nums">
      {useClock((now) => formatSpan(now - Date.parse(since)))}
    </span>
  );
}
