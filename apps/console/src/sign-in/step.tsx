import type { ReactNode } from 'react';

interface StepProps {
  title: string;
  lead?: ReactNode;
  children: ReactNode;
}

/** One thing that the door asks or says. It also sets the tab's title. */
export function Step({ title, lead, children }: StepProps): ReactNode {
  return (
    <div className="flex flex-col gap-4">
      <title>{`${title} · Keelson`}</title>
      <header className="flex flex-col gap-1">
        <h1 className="text-lg font-semibold">{title}</h1>
        {lead && <p className="text-muted">{lead}</p>}
      </header>
      {children}
    </div>
  );
}
