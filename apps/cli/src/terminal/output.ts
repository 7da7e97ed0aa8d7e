import { jsonText, plainLine } from './escape.ts';

export interface Format {
  json?: boolean;
}

/** Prints a command's result, for a program or for a person. */
export function print<Value>({ json }: Format, value: Value, describe: (value: Value) => string): void {
  console.log(json ? jsonText(value, 2) : describe(value));
}

/** Progress and advice stay off stdout, so that it holds only the result. */
export const note = (text: string): void => console.error(text);

/** Aligns all columns but the last, which is never cut. */
export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map(plainLine));
  const widths = (cells[0] ?? []).map((_, at) => cells.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  const align = (row: string[]): string => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ');
  return cells.map((row) => align(row).trimEnd()).join('\n');
}

/** Labelled values, without those that are empty. */
export function fields(rows: [label: string, value: string | null | undefined][]): string {
  return table(rows.flatMap(([label, value]) => (value ? [[label, value]] : [])));
}

export type Columns<Item> = Record<string, (item: Item) => string>;

export async function printList<Item>(
  options: Format & { limit?: number },
  list: AsyncIterable<Item>,
  columns: Columns<Item>,
): Promise<void> {
  const items: Item[] = [];
  for await (const item of list) {
    if (items.length === options.limit) {
      note(`Showing the first ${items.length}; --limit shows more.`);
      break;
    }
    items.push(item);
  }
  if (items.length === 0 && !options.json) return note('There are none.');
  const rowOf = (item: Item): string[] => Object.values(columns).map((cellOf) => cellOf(item));
  print(options, items, () => table([Object.keys(columns), ...items.map(rowOf)]));
}
