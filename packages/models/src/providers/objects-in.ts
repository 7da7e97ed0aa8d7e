import { isJsonObject, type Json, type JsonObject } from '@keelson/contracts';

/** The objects at a path in a body of unknown shape. An array on the way stands for each of its items. */
export function objectsIn(body: Json | undefined, ...path: string[]): JsonObject[] {
  if (Array.isArray(body)) return body.flatMap((item) => objectsIn(item, ...path));
  if (!isJsonObject(body)) return [];
  const [key, ...rest] = path;
  return key === undefined ? [body] : objectsIn(body[key], ...rest);
}
