import Link from 'next/link';
import type { ReactNode } from 'react';

interface FigureProps {
  label: ReactNode;
  value: ReactNode;
  note?: ReactNode;
  href?: string;
}

const CELL = 'flex min-w-0 grow basis-32 flex-col items-start gap-1 bg-surface px-4 py-3';

export function Figure({ label, value, note, href }: FigureProps): ReactNode {
  const content = (
    <>
      <span className="text-muted">{label}</span> <span className="text-xl font-semibold tabular-nums">{value}</span>{' '}
      {note && <span className="text-xs text-muted">{note}</span>}
    </>
  );
  if (!href) return <div className={CELL}>{content}</div>;
  return (
    <Link href={href} prefetch={false} className={`${CELL} -outline-offset-2 hover:bg-subtle`}>
      {content}
    </Link>
  );
}

export const Figures = ({ children }: { children: ReactNode }): ReactNode => (
  <div className="flex flex-wrap gap-px overflow-clip rounded-lg border bg-line">{children}</div>
);
