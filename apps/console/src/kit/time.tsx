import { useSyncExternalStore, type ReactNode } from 'react';
import { formatInstant, formatSpan } from './format.ts';

const listeners = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

function eachSecond(listener: () => void): () => void {
  if (listeners.size === 0) timer = setInterval(() => listeners.forEach((tick) => tick()), 1000);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) clearInterval(timer);
  };
}

/** A value that follows the clock. The component renders again only when the value changes. */
export function useClock<Value extends string | number | boolean>(read: (now: number) => Value): Value {
  return useSyncExternalStore(eachSecond, () => read(Math.floor(Date.now() / 1000) * 1000));
}

function relative(aheadMs: number): string {
  if (aheadMs > 5000) return `in ${formatSpan(aheadMs)}`;
  return aheadMs > -60_000 ? 'just now' : `${formatSpan(-aheadMs, 1)} ago`;
}

/** "5m ago" or "in 3h 20m", kept current, with the exact time on hover. */
export function Time({ at, className = '' }: { at: string | number; className?: string }): ReactNode {
  const date = new Date(at);
  const text = useClock((now) => relative(date.getTime() - now));
  return (
    <time
      dateTime={date.toISOString()}
      title={formatInstant(at)}
      className={`whitespace-nowrap tabular-nums ${className}`}
    >
      {text}
    </time>
  );
}
