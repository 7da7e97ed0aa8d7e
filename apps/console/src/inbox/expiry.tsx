import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant, formatSpan } from '@/kit/format.ts';
import { useClock } from '@/kit/time.tsx';

const SOON_MS = 3_600_000;

export function Expiry({ at }: { at: string }): ReactNode {
  const deadline = Date.parse(at);
  const text = useClock((now) => (deadline > now ? `${formatSpan(deadline - now)} left` : 'Expired'));
  const soon = useClock((now) => deadline - now < SOON_MS);
  return (
    <time
      dateTime={at}
      title={`Expires ${formatInstant(at)}`}
      className={`inline-flex shrink-0 items-center gap-1 text-xs tabular-nums ${soon ? 'font-medium text-danger' : 'text-muted'}`}
    >
      <Clock className="size-3" />
      {text}
    </time>
  );
}
