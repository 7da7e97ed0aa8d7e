import type { Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { Figure, Figures } from '@/budgets/figure.tsx';
import { Badge } from '@/kit/badge.tsx';
import { formatCount, formatPlural, formatWord } from '@/kit/format.ts';
import { Notice } from '@/kit/notice.tsx';
import { Section } from '@/kit/page.tsx';
import { useClock } from '@/kit/time.tsx';
import { Age } from './age.tsx';

/** Twice the time between reads, so that a count that is merely stale raises no alarm. */
const BEHIND_MS = 30_000;

const HEALTH = {
  ok: { label: 'Healthy', advice: undefined },
  warn: { label: 'Behind', advice: 'Runs are waiting long for a worker. The operator can start more workers.' },
  danger: { label: 'Stalled', advice: 'No worker is alive, so no run goes on. The operator must start one.' },
};

export function Queue({ underWay, queue: { due, oldestDueAt, workers } }: Schemas['Overview']): ReactNode {
  const behind = useClock((now) => oldestDueAt !== null && now - Date.parse(oldestDueAt) > BEHIND_MS);
  const tone = workers === 0 ? 'danger' : behind ? 'warn' : 'ok';
  const { label, advice } = HEALTH[tone];
  const oldest = oldestDueAt && (
    <>
      The oldest for <Age since={oldestDueAt} />
    </>
  );
  return (
    <Section title="Queue" actions={<Badge tone={tone}>{`${label} · ${formatPlural(workers, 'worker')}`}</Badge>}>
      {advice && <Notice tone={tone}>{advice}</Notice>}
      <Figures>
        {(['queued', 'running', 'waiting'] as const).map((status) => (
          <Figure
            key={status}
            href={`/runs/?status=${status}`}
            label={formatWord(status)}
            value={formatCount(underWay[status])}
          />
        ))}
        <Figure
          href="/runs/?status=queued&status=running"
          label="Need a worker"
          value={formatCount(due)}
          note={oldest}
        />
      </Figures>
    </Section>
  );
}
