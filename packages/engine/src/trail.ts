class Link<Item> {
  readonly last: Item;
  readonly before: Trail<Item>;

  constructor(last: Item, before: Trail<Item>) {
    this.last = last;
    this.before = before;
  }
}

/** An immutable list that grows at its end in constant time, so that old states stay valid and share their past. */
export type Trail<Item> = Link<Item> | null;

export const isTrail = (value: unknown): value is Trail<unknown> => value instanceof Link;

export function extend<Item>(trail: Trail<Item>, items: readonly Item[]): Trail<Item> {
  return items.reduce<Trail<Item>>((before, last) => new Link(last, before), trail);
}

/** The items in order, or only those added since an earlier state of the same trail. */
export function itemsOf<Item>(trail: Trail<Item>, since: Trail<Item> = null): Item[] {
  const items: Item[] = [];
  for (let link = trail; link && link !== since; link = link.before) items.push(link.last);
  return items.reverse();
}

export function findLast<Item>(trail: Trail<Item>, test: (item: Item) => boolean, most = Infinity): Item | undefined {
  for (let link = trail, left = most; link && left > 0; link = link.before, left--)
    if (test(link.last)) return link.last;
  return undefined;
}

export function lastItems<Item>(trail: Trail<Item>, most: number): Item[] {
  const items: Item[] = [];
  for (let link = trail; link && items.length < most; link = link.before) items.push(link.last);
  return items.reverse();
}
