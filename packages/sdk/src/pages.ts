import { dataOf } from './api.ts';

type ReadPage<Item> = (cursor: string | undefined) => Promise<{ data?: { items: Item[]; nextCursor: string | null } }>;

/** The items of any list. A page is fetched only when the loop reaches it. */
export async function* paginate<Item>(read: ReadPage<Item>): AsyncGenerator<Item> {
  let cursor: string | undefined;
  do {
    const { items, nextCursor } = await dataOf(read(cursor));
    yield* items;
    cursor = nextCursor ?? undefined;
  } while (cursor !== undefined);
}
