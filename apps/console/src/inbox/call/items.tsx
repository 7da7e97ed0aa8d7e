import { stringifyJson, type Wait } from '@keelson/sdk';
import { useMemo, useState, type ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { Button } from '@/kit/button.tsx';
import { Checkbox, Input } from '@/kit/fields.tsx';
import { formatCount, formatPlural } from '@/kit/format.ts';
import { Section } from '@/kit/page.tsx';
import type { Schema } from './schema.ts';
import { Value } from './value.tsx';

const ITEMS_AT_ONCE = 100;

type Items = NonNullable<Wait['items']>;

/** The items that no vote so far has left out. */
export function itemsStillIn({ items, decisions }: Wait): number[] {
  const votes = decisions.flatMap((decision) => (decision.items ? [new Set(decision.items)] : []));
  return (items ?? []).map(({ index }) => index).filter((index) => votes.every((vote) => vote.has(index)));
}

export interface Ticks {
  ticked: ReadonlySet<number>;
  set: (indexes: number[], ticked: boolean) => void;
}

interface ItemsProps {
  wait: Wait;
  schema: Schema;
  /** Absent when there is nothing to decide. */
  ticks: Ticks | undefined;
}

function Rows({ wait, schema, ticks, items }: ItemsProps & { items: Items }): ReactNode {
  const [shown, setShown] = useState(ITEMS_AT_ONCE);
  const stillIn = new Set(itemsStillIn(wait));
  return (
    <div tabIndex={0} className="relative max-h-96 overflow-y-auto rounded-lg border">
      <ul className="divide-y">
        {items.slice(0, shown).map(({ index, value }) => (
          <li key={index} className="flex items-start gap-3 px-3 py-1.5">
            {ticks && stillIn.has(index) ? (
              <Checkbox
                aria-label={`Item ${index + 1}`}
                className="w-14 shrink-0 text-xs text-muted"
                checked={ticks.ticked.has(index)}
                onChange={({ target }) => ticks.set([index], target.checked)}
              >
                {index + 1}
              </Checkbox>
            ) : (
              <span className="w-14 shrink-0 py-1 text-xs text-muted">{index + 1}</span>
            )}
            <div className="min-w-0 flex-1 self-center wrap-anywhere">
              <Value value={value} schema={schema} depth={1} />
            </div>
            {!stillIn.has(index) && <Badge tone="danger">Left out</Badge>}
          </li>
        ))}
      </ul>
      {items.length === 0 && <p className="p-3 text-muted">No item has that in it.</p>}
      {items.length > shown && (
        <Button className="m-3" onClick={() => setShown(shown * 5)}>
          Show more of the remaining {formatCount(items.length - shown)}
        </Button>
      )}
    </div>
  );
}

export function ItemList(props: ItemsProps): ReactNode {
  const { wait, ticks } = props;
  const [search, setSearch] = useState('');
  const all = useMemo(
    () => (wait.items ?? []).map((item) => ({ ...item, text: stringifyJson(item.value).toLowerCase() })),
    [wait.items],
  );
  const found = all.filter(({ text }) => text.includes(search.toLowerCase()));
  const indexes = found.map(({ index }) => index);
  const which = search ? `these ${formatCount(found.length)}` : 'all';
  const total = formatPlural(all.length, 'item');
  const description = ticks ? `${formatCount(ticks.ticked.size)} of ${total} ticked. Any others are denied.` : total;
  return (
    <Section title="Items" description={description}>
      <div className="flex flex-wrap gap-2">
        <Input
          type="search"
          aria-label="Find items"
          placeholder="Find items"
          className="min-w-28 flex-1"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        {ticks && <Button onClick={() => ticks.set(indexes, true)}>Tick {which}</Button>}
        {ticks && <Button onClick={() => ticks.set(indexes, false)}>Untick {which}</Button>}
      </div>
      <Rows {...props} items={found} />
    </Section>
  );
}
