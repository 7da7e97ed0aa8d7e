import type { Issue } from '@keelson/sdk';
import { plainLine } from './escape.ts';

/** An issue, with its place where it is about something that was read from a file. */
export type PlacedIssue = Issue & { file?: string; line?: number };

export function issueLine({ file, line, resource, path, message }: PlacedIssue): string {
  return plainLine([file && `${file}:${line}`, resource, path, message].filter(Boolean).join(': '));
}
