import { randomUUID } from 'node:crypto';
import { isJsonObject, type Json, type JsonObject } from '@keelson/contracts';
import type { FileStore, StoredFile } from '../files/file-store.ts';
import { FileRefusal, openKnownFile } from '../files/open-file.ts';
import type { HttpCall } from '../transport.ts';

export interface Attached {
  /** With a token in place of each file's id. No other text can be taken for one, since it is made only now. */
  args: JsonObject;
  /** By token. */
  files: ReadonlyMap<string, StoredFile>;
}

const NO_FILES: Attached['files'] = new Map();

/** A path leads through lists without naming them. */
function replaceAt(paths: readonly string[], path: string, value: Json, replace: (id: string) => string): Json {
  if (Array.isArray(value)) return value.map((item) => replaceAt(paths, path, item, replace));
  if (!isJsonObject(value)) return typeof value === 'string' && paths.includes(path) ? replace(value) : value;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [key, replaceAt(paths, path ? `${path}.${key}` : key, child, replace)]),
  );
}

async function openWhole(store: FileStore, call: HttpCall, id: string): Promise<StoredFile> {
  const file = await openKnownFile(store, call, id);
  if (file.partial) throw new FileRefusal(`The file ${id} is only the beginning of a result, and cannot be passed on.`);
  return file;
}

/** Opens the files that the call's arguments name, so that one that it cannot have stops it before anything is sent. */
export async function attachFiles(call: HttpCall, store: FileStore): Promise<Attached> {
  const paths = call.tool.http.files;
  if (!paths) return { args: call.args, files: NO_FILES };
  const tokens = new Map<string, string>();
  const args = replaceAt(paths, '', call.args, (id) => {
    const token = tokens.get(id) ?? randomUUID();
    tokens.set(id, token);
    return token;
  }) as JsonObject;
  const files = new Map<string, StoredFile>();
  for (const [id, token] of tokens) files.set(token, await openWhole(store, call, id));
  return { args, files };
}
