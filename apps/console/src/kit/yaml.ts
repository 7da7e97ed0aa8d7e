import { parse, stringify } from 'yaml';

/** Like the API's JSON: only an integer that is too large for a double is a `bigint`. Throws on bad syntax. */
export const parseYaml = (text: string): unknown =>
  parse(
    text,
    (_, value) => (typeof value === 'bigint' && Number.isSafeInteger(Number(value)) ? Number(value) : value),
    { intAsBigInt: true },
  );

export const stringifyYaml = (value: unknown): string =>
  stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
