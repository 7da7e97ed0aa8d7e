import type { ReactNode } from 'react';
import { formatTokens } from '@/kit/format.ts';

/** In the order of a request's `mix`. */
const CATEGORIES = [
  ['Directives', 'bg-chart-1'],
  ['Tools', 'bg-chart-5'],
  ['Forced calls', 'bg-chart-4'],
  ['User', 'bg-chart-3'],
  ['Agent', 'bg-chart-6'],
  ['Results', 'bg-chart-2'],
  ['Notes and summary', 'bg-line-strong'],
] as const;

export function Mix({ mix }: { mix: number[] }): ReactNode {
  const shares = CATEGORIES.map(([name, colour], index) => ({ name, colour, tokens: mix[index] ?? 0 })).filter(
    ({ tokens }) => tokens > 0,
  );
  return (
    <figure className="space-y-2">
      <figcaption className="text-muted">What the request is made of, in estimated tokens</figcaption>
      <div className="flex h-2.5 gap-px overflow-hidden rounded-xs">
        {shares.map(({ name, colour, tokens }) => (
          <span key={name} className={`min-w-0.5 ${colour}`} style={{ flexGrow: tokens }} />
        ))}
      </div>
      <ul className="flex flex-wrap gap-x-4 gap-y-1 text-xs">
        {shares.map(({ name, colour, tokens }) => (
          <li key={name} className="flex items-center gap-1.5">
            <span className={`size-2 rounded-xs ${colour}`} />
            {name} <span className="text-muted tabular-nums">{formatTokens(tokens)}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}
