import { isJsonObject, type Json, type JsonObject } from '@keelson/contracts';
import type { Selection } from './subject.ts';

const keysOf = (each: string): string[] => each.split('.').slice(1);

/** The list at a path such as `args.accounts`, if there is one. */
export function listAt(args: JsonObject, each: string): Json[] | undefined {
  const found = keysOf(each).reduce<Json | undefined>(
    (value, key) => (isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined),
    args,
  );
  return Array.isArray(found) ? found : undefined;
}

/** The arguments with only the selected items in their list. */
export function narrow(args: JsonObject, only: Selection | undefined): JsonObject {
  if (!only) return args;
  const list = listAt(args, only.each) ?? [];
  const rebuilt = (value: JsonObject, [key = '', ...rest]: string[]): JsonObject => ({
    ...value,
    [key]: rest.length > 0 ? rebuilt(value[key] as JsonObject, rest) : only.items.map((index) => list[index] ?? null),
  });
  return rebuilt(args, keysOf(only.each));
}
