import type { Run, Wait } from '@keelson/sdk';
import type { ComponentProps, ReactNode } from 'react';
import { twMerge } from 'tailwind-merge';
import { formatWord } from './format.ts';

export const TONES = {
  neutral: 'bg-hover text-muted',
  accent: 'bg-accent-soft text-accent',
  ok: 'bg-ok-soft text-ok',
  warn: 'bg-warn-soft text-warn',
  danger: 'bg-danger-soft text-danger',
};

export type Tone = keyof typeof TONES;

export function Badge({ tone = 'neutral', className, ...props }: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  const shape =
    'inline-flex h-5 shrink-0 items-center gap-1.5 rounded-md px-1.5 text-xs font-medium whitespace-nowrap [&>svg]:size-3';
  return <span className={twMerge(shape, TONES[tone], className)} {...props} />;
}

export type Status = Run['status'] | Wait['status'] | Run['effects'][number]['state'];

export const STATUS_TONES: Record<Status, Tone> = {
  queued: 'neutral',
  proposed: 'neutral',
  cancelled: 'neutral',
  withdrawn: 'neutral',
  expired: 'neutral',
  not_started: 'neutral',
  compensated: 'neutral',
  running: 'accent',
  submitted: 'accent',
  accepted: 'accent',
  completed: 'ok',
  approved: 'ok',
  resolved: 'ok',
  waiting: 'warn',
  pending: 'warn',
  exhausted: 'warn',
  unknown: 'warn',
  refused: 'danger',
  failed: 'danger',
  denied: 'danger',
  invalid: 'danger',
};

/** The status of a run, a wait or a call. */
export function StatusBadge({ status }: { status: Status }): ReactNode {
  return (
    <Badge tone={STATUS_TONES[status]}>
      <span className={`size-1.5 rounded-full bg-current ${status === 'running' ? 'animate-pulse' : ''}`} />
      {formatWord(status)}
    </Badge>
  );
}
