import type { ReactNode } from 'react';
import { Line } from '@/kit/text.tsx';

export const Swatch = ({ colour, children }: { colour: string; children: string }): ReactNode => (
  <span className="flex min-w-0 items-center gap-2">
    <span className="size-2 shrink-0 rounded-xs" style={{ background: colour }} />
    <Line>{children}</Line>
  </span>
);
