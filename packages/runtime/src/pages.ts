import { Problem, type Page } from '@keelson/contracts';
import { validate as isUuid } from 'uuid';

const badCursor = (): Problem => new Problem('invalid_request', 'cursor: Not the nextCursor of a page of this list');

export function textCursor(cursor: string | undefined): string | undefined {
  if (cursor !== undefined && !/^[\w.:~-]+$/.test(cursor)) throw badCursor();
  return cursor;
}

export function uuidCursor(cursor: string | undefined): string | undefined {
  if (cursor !== undefined && !isUuid(cursor)) throw badCursor();
  return cursor;
}

export function numberCursor(cursor: string | undefined): number | undefined {
  if (cursor !== undefined && !/^\d{1,9}$/.test(cursor)) throw badCursor();
  return cursor === undefined ? undefined : Number(cursor);
}

/** Makes a page of rows that were read with a limit of one more, which shows whether another page follows. */
export function pageOf<Row>(rows: readonly Row[], limit: number, cursorOf: (row: Row) => string | number): Page<Row> {
  const items = rows.slice(0, limit);
  const last = rows.length > limit ? items.at(-1) : undefined;
  return { items, nextCursor: last === undefined ? null : String(cursorOf(last)) };
}

export function mapPage<Row, Item>({ items, nextCursor }: Page<Row>, view: (row: Row) => Item): Page<Item> {
  return { items: items.map(view), nextCursor };
}
