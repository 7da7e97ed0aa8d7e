import { applyPatch, structuredPatch } from 'diff';
import type { ReactNode } from 'react';
import { Button } from '@/kit/button.tsx';
import { CodeDiff } from '@/kit/code.tsx';
import { Notice } from '@/kit/notice.tsx';
import { Text } from '@/kit/text.tsx';
import type { Saved } from './screen.ts';
import { sourceOf } from './source.ts';

interface ConflictProps {
  text: string;
  base: Saved;
  current: Saved;
  /** Gives the text to go on with, on top of the current version. */
  onResolve: (text: string) => void;
}

export function Conflict({ text, base, current, onResolve }: ConflictProps): ReactNode {
  const [before, after] = [sourceOf(base), sourceOf(current)];
  const merged = applyPatch(text, structuredPatch('', '', before, after, '', '', { context: 1 }));
  return (
    <section aria-label="Conflict" className="flex flex-col gap-2">
      <Notice tone="warn">
        <Text>{current.appliedBy}</Text> saved version {current.version} while you were editing.{' '}
        {merged === false ? 'Their changes are too close to yours to be merged.' : 'These are their changes.'}
      </Notice>
      <CodeDiff label="Their changes" language="yaml" before={before} after={after} />
      <div className="flex flex-wrap gap-2">
        {merged !== false && <Button onClick={() => onResolve(merged)}>Keep both</Button>}
        <Button onClick={() => onResolve(text)}>Keep only mine</Button>
        <Button onClick={() => onResolve(after)}>Keep only theirs</Button>
      </div>
    </section>
  );
}
