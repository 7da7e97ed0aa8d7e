import { openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Keelson, Schemas } from '@keelson/sdk';

/** The media type follows from the name's extension, unless it is given. */
export async function upload(keelson: Keelson, path: string, mediaType?: string): Promise<Schemas['FileRef']> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Error(`${path}: There is no such file`);
  const { default: mime } = await import('mime');
  const content = await openAsBlob(path, { type: mediaType ?? mime.getType(path) ?? '' });
  return keelson.files.upload(content, { name: basename(path) });
}

/** Gives their ids, for the `files` of a run or a message. */
export async function uploadAll(keelson: Keelson, paths: string[] | undefined): Promise<string[] | undefined> {
  const ids: string[] = [];
  for (const path of paths ?? []) ids.push((await upload(keelson, path)).id);
  return paths && ids;
}
