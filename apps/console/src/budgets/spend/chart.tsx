import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { LoadingState } from '@/kit/states.tsx';
import type { Plot } from './series.ts';
import { Swatch } from './swatch.tsx';

const Bars = dynamic(async () => (await import('./bars.tsx')).Bars, { ssr: false, loading: () => <LoadingState /> });

export function SpendChart({ plot }: { plot: Plot }): ReactNode {
  return (
    <div className="space-y-2 p-4">
      <div className="h-44 overflow-clip">
        <Bars {...plot} />
      </div>
      <div className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted *:max-w-48">
        {plot.series.map(({ label, colour }) => (
          <Swatch key={colour} colour={colour}>
            {label}
          </Swatch>
        ))}
      </div>
    </div>
  );
}
