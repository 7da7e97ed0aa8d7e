import Link from 'next/link';
import type { ReactNode } from 'react';
import { hrefOf } from './screen.ts';

/** They have no resource, and so no page and no connection. */
export const BUILT_IN_TOOLS = ['ask_human', 'give_up'];

export function NameLinks({ path, names }: { path: string; names: string[] }): ReactNode {
  if (names.length === 0) return <span className="text-muted">None</span>;
  return (
    <span className="flex flex-wrap gap-x-3 gap-y-1">
      {names.map((name) =>
        path === '/tools/' && BUILT_IN_TOOLS.includes(name) ? (
          <span key={name}>{name}</span>
        ) : (
          <Link key={name} href={hrefOf(path, name)} prefetch={false} className="link">
            {name}
          </Link>
        ),
      )}
    </span>
  );
}
