import type { ReactNode } from 'react';

/** A screen's main part, and a panel beside it or, on a narrow screen, below it. */
export function Columns({ panel, children }: { panel: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={`grid grid-cols-1 items-start gap-8 ${panel ? 'xl:grid-cols-[minmax(0,1fr)_24rem]' : ''}`}>
      <div className="flex min-w-0 flex-col gap-6">{children}</div>
      {panel && <div className="min-w-0 xl:sticky xl:top-6">{panel}</div>}
    </div>
  );
}
