import type { Wait } from '@keelson/sdk';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { Notice } from '@/kit/notice.tsx';
import { Loaded, LoadingState } from '@/kit/states.tsx';
import { Text } from '@/kit/text.tsx';
import { Action } from '../call/action.tsx';
import { itemsStillIn, type Ticks } from '../call/items.tsx';
import { useTool } from '../call/use-tool.ts';
import { Controls } from '../decide/controls.tsx';
import { hasVoted, useMe } from '../standing.ts';
import { Background } from './background.tsx';
import { Evidence } from './evidence.tsx';
import { Heading } from './heading.tsx';
import { ModelWords } from './model-words.tsx';
import { Preview } from './preview.tsx';
import { Votes } from './votes.tsx';

const keyOf = (id: string): string[] => ['inbox', 'wait', id];

function useTicks(wait: Wait): Ticks {
  const [unticked, setUnticked] = useState<ReadonlySet<number>>(new Set());
  return {
    ticked: new Set(itemsStillIn(wait).filter((index) => !unticked.has(index))),
    set(indexes, ticked) {
      const changed = new Set(indexes);
      setUnticked(new Set(ticked ? [...unticked].filter((index) => !changed.has(index)) : [...unticked, ...indexes]));
    },
  };
}

interface ReviewProps {
  wait: Wait;
  /** Stands in for the controls. */
  interruption: ReactNode;
  onAnswered: (wait: Wait) => void;
  onNext: (() => void) | undefined;
}

function Review({ wait, interruption, onAnswered, onNext }: ReviewProps): ReactNode {
  const tool = useTool(wait);
  const ticks = useTicks(wait);
  const me = useMe();
  const tickable = useCan('decide') && wait.status === 'pending' && !hasVoted(wait, me);
  if (tool.loading) return <LoadingState />;
  return (
    <>
      <div tabIndex={0} className="relative min-h-0 flex-1 overflow-y-auto -outline-offset-2">
        <div className="mx-auto flex max-w-3xl flex-col gap-6 p-4 md:p-6">
          <Heading wait={wait} tool={tool} />
          {wait.question ? (
            <ModelWords>{wait.question.text}</ModelWords>
          ) : (
            <Action wait={wait} tool={tool} ticks={tickable ? ticks : undefined} />
          )}
          <Preview wait={wait} />
          {wait.kind === 'unknown_outcome' && <Evidence evidence={wait.evidence} />}
          <Votes wait={wait} />
          <Background wait={wait} />
        </div>
      </div>
      <div className="max-h-[55dvh] shrink-0 overflow-y-auto border-t">
        <div className="mx-auto flex max-w-3xl flex-col gap-2 px-4 py-3 md:px-6">
          {interruption || <Controls {...{ wait, tool, onAnswered, onNext }} ticked={ticks.ticked} />}
        </div>
      </div>
    </>
  );
}

/** An edit by someone else never replaces the call on the screen until the reviewer asks to see it. */
function PinnedReview({ latest, onNext }: { latest: Wait } & Pick<ReviewProps, 'onNext'>): ReactNode {
  const cache = useQueryClient();
  const [wait, setWait] = useState(latest);
  const me = useMe();
  // Showing one's own edit at once is safe where it has also used up one's vote.
  const edited = latest.status === 'pending' && latest.fingerprint !== wait.fingerprint && !hasVoted(latest, me);
  if (!edited && latest !== wait) setWait(latest);
  const onAnswered = (answered: Wait): void => void cache.setQueryData(keyOf(answered.id), answered);
  const interruption = edited && (
    <Notice tone="warn">
      <Text>{`${latest.edit?.by.name ?? 'Someone'} has edited this call. You are looking at the earlier version.`}</Text>
      <Button className="mt-2 flex text-ink" onClick={() => setWait(latest)}>
        Show the new version
      </Button>
    </Notice>
  );
  return <Review key={wait.fingerprint} {...{ wait, interruption, onAnswered, onNext }} />;
}

interface ItemProps extends Pick<ReviewProps, 'onNext'> {
  id: string;
  /** As the queue has it, to show at once. */
  listed: Wait | undefined;
}

export function Item({ id, listed, onNext }: ItemProps): ReactNode {
  const query = useApiQuery(keyOf(id), ({ waits }) => waits.read(id), { live: true, initialData: listed, gcTime: 0 });
  return (
    <article aria-label="Item" className="flex min-w-0 flex-1 flex-col">
      <Loaded query={query}>{(latest) => <PinnedReview latest={latest} onNext={onNext} />}</Loaded>
    </article>
  );
}
