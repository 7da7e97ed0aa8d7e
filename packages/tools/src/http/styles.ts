import { isJsonObject, stringifyJson, type HttpField, type HttpParameter, type Json } from '@keelson/contracts';

type Spelling = Pick<HttpParameter, 'style' | 'explode' | 'json'>;
type Escape = (text: string) => string;

/** A name and its values, which a comma joins. Neither is escaped yet. */
export type Pair = [name: string, values: string[]];

const DELIMITERS: Record<string, string | undefined> = { spaceDelimited: ' ', pipeDelimited: '|' };

export const textOf = (value: Json): string =>
  typeof value === 'string' ? value.toWellFormed() : stringifyJson(value);

const percentEncoded: Escape = (text) => encodeURIComponent(text.toWellFormed());

const entriesOf = (value: Json): [string, Json][] => Object.entries(value ?? {}).filter(([, child]) => child !== null);

/** A list's items, an object's keys and values in turn, or the one value. */
function itemsOf(value: Json): string[] {
  if (Array.isArray(value)) return value.map(textOf);
  return isJsonObject(value) ? entriesOf(value).flat().map(textOf) : [textOf(value)];
}

/** For a delimiter that has no escape: the server would take such an item for two. */
function refuseIfAnyHas(items: readonly string[], delimiter: string, name: string): void {
  if (items.some((item) => item.includes(delimiter))) {
    throw new Error(`The items of "${name}" are separated by "${delimiter}", so none of them can contain one.`);
  }
}

function bracketed(name: string, value: Json): Pair[] {
  if (typeof value !== 'object') return [[name, [textOf(value)]]];
  return entriesOf(value).flatMap(([key, child]) => {
    if (/[[\]]/.test(key)) throw new Error(`A key of "${name}" cannot contain a square bracket.`);
    return bracketed(`${name}[${key}]`, child);
  });
}

const each = (name: string, value: Json): Pair[] => [value].flat().map((item) => [name, [textOf(item as Json)]]);

/** A value in a query, a form or a cookie. Without a style, a list repeats its name and an object is JSON text. */
export function pairsOf(name: string, value: Json, { style, explode, json }: Spelling | HttpField = {}): Pair[] {
  if (json) return [[name, [stringifyJson(value)]]];
  if (value === null) return [];
  if (style === 'deepObject') return bracketed(name, value);
  const delimiter = DELIMITERS[style ?? ''];
  if (typeof value !== 'object' || (explode ?? delimiter === undefined)) {
    const spreads = isJsonObject(value) && (style ?? explode);
    return spreads ? entriesOf(value).flatMap(([key, child]) => each(key, child)) : each(name, value);
  }
  const items = itemsOf(value);
  if (items.length === 0) return [];
  if (delimiter === undefined) return [[name, items]];
  refuseIfAnyHas(items, delimiter, name);
  return [[name, [items.join(delimiter)]]];
}

export const encodePair = ([name, values]: Pair): string =>
  `${percentEncoded(name)}=${values.map(percentEncoded).join(',')}`;

/** What stands between the separators of a path's or a header's value. */
function piecesOf(value: Json, { explode, json }: Spelling, escape: Escape): string[] {
  if (json) return [escape(stringifyJson(value))];
  if (!explode || !isJsonObject(value)) return itemsOf(value).map(escape);
  return entriesOf(value).map(([key, child]) => `${escape(key)}=${escape(textOf(child))}`);
}

export function pathText(name: string, value: Json, spelling: Spelling): string {
  const { style, explode, json } = spelling;
  const pieces = piecesOf(value, spelling, percentEncoded);
  if (pieces.join('') === '') throw new Error(`The argument "${name}" is part of the URL's path, and cannot be empty.`);
  if (style === 'label') {
    if (explode && typeof value === 'object') refuseIfAnyHas(pieces, '.', name);
    return `.${pieces.join(explode ? '.' : ',')}`;
  }
  if (style !== 'matrix') return pieces.join(',');
  const prefix = explode && !json && isJsonObject(value) ? ';' : `;${percentEncoded(name)}=`;
  return prefix + pieces.join(explode ? prefix : ',');
}

/** A header has no escapes, so what it cannot carry as one value is refused. */
export function headerText(name: string, value: Json, spelling: Spelling): string {
  if (typeof value === 'object' && !spelling.json) {
    refuseIfAnyHas(itemsOf(value), ',', name);
    if (spelling.explode && isJsonObject(value)) refuseIfAnyHas(Object.keys(value), '=', name);
  }
  const text = piecesOf(value, spelling, String).join(',');
  if (/^[\x20-\x7e]*$/.test(text) && text === text.trim()) return text;
  throw new Error(`"${name}" is sent as a header, so it takes only printable ASCII, with no space at either end.`);
}
