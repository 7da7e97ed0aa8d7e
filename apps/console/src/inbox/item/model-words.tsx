import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { Text } from '@/kit/text.tsx';

/** Plain text, so that the model cannot dress its words up as the console's. */
export function ModelWords({ children }: { children: string }): ReactNode {
  return (
    <figure className="rounded-lg border border-dashed border-line-strong px-3 py-2">
      <figcaption className="mb-0.5 flex items-center gap-1.5 text-xs text-muted">
        <Bot className="size-3.5" />
        The model's own words, unchecked
      </figcaption>
      <Text>{children}</Text>
    </figure>
  );
}
