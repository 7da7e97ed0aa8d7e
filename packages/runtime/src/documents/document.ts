import { parseJson, Problem, type JsonObject, type Provenance } from '@keelson/contracts';
import { Prisma } from '@keelson/store';

/** One version of a document, without its text. */
export interface DocumentHead {
  /** Of this version. */
  id: string;
  path: string;
  version: number;
  bytes: number;
  lines: number;
  provenance: Provenance;
  /** The principal or the agent that wrote it. */
  author: string;
  /** The run that wrote it, and that takes it along when it is erased. */
  runId?: string;
  callId?: string;
  metadata: JsonObject;
  createdAt: Date;
  expiresAt?: Date;
}

export type StoredDocument = DocumentHead & { text: string };

export type HeadRow = Pick<DocumentHead, 'id' | 'path' | 'version' | 'bytes' | 'lines' | 'author' | 'createdAt'> &
  Required<Provenance> & { runId: string | null; callId: string | null; metadata: string; expiresAt: Date | null };

export const HEAD = Prisma.sql`
  documents.id, path, version, bytes, lines, source, trusted, private, author, run_id AS "runId", call_id AS "callId",
  metadata, created_at AS "createdAt", expires_at AS "expiresAt"`;

/** What has expired is gone for readers at once, and from the tables at the next sweep. */
export const IS_LIVE = Prisma.sql`is_current AND (expires_at IS NULL OR expires_at > now())`;

export function headOf(row: HeadRow): DocumentHead {
  const { id, path, version, bytes, lines, author, createdAt, source, trusted } = row;
  return {
    id,
    path,
    version,
    bytes,
    lines,
    provenance: { source, trusted, private: row.private },
    author,
    runId: row.runId ?? undefined,
    callId: row.callId ?? undefined,
    metadata: parseJson(row.metadata) as JsonObject,
    createdAt,
    expiresAt: row.expiresAt ?? undefined,
  };
}

/** What PostgreSQL can hold, with one kind of line end. */
export const storable = (text: string): string =>
  text.toWellFormed().replaceAll('\0', '\uFFFD').replace(/\r\n?/g, '\n');

/** macOS spells accented names in another form than everyone else. */
export const tidyPath = (path: string): string => storable(path).normalize();

const PATH_LENGTH = 400;

export function checkPath(path: string): void {
  const isSound =
    path.length <= PATH_LENGTH &&
    !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(path) &&
    path.split('/').every((part) => !/^\.{0,2}$/.test(part.trim()));
  if (isSound) return;
  throw new Problem(
    'invalid_request',
    `path: Expected names joined by "/", such as guides/refunds.md: none empty, "." or "..", on one line of at most ${PATH_LENGTH} characters`,
  );
}

/** A range, since `LIKE` would not use the index under row-level security. */
export const isUnder = (prefix = ''): Prisma.Sql =>
  Prisma.sql`path >= ${tidyPath(prefix)} AND path < ${`${tidyPath(prefix)}\u{10FFFF}`}`;
