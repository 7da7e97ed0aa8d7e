import { useState, type ReactNode } from 'react';
import { Button } from '@/kit/button.tsx';
import { formatCount } from '@/kit/format.ts';

const AT_FIRST = 60;

interface LatestProps<Item> {
  items: Item[];
  children: (item: Item, index: number) => ReactNode;
}

/** The end of a long list, with a button for what came before. */
export function Latest<Item>({ items, children }: LatestProps<Item>): ReactNode {
  const [count, setCount] = useState(AT_FIRST);
  const skipped = Math.max(0, items.length - count);
  return (
    <>
      {skipped > 0 && (
        <Button onClick={() => setCount(count * 4)}>Show more of the {formatCount(skipped)} before these</Button>
      )}
      {items.slice(skipped).map((item, index) => children(item, skipped + index))}
    </>
  );
}
