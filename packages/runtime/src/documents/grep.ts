import { setImmediate as giveWay } from 'node:timers/promises';
import { Problem } from '@keelson/contracts';
import { redact } from '@keelson/egress';
import type { Database } from '@keelson/store';
import { RE2JS, RE2JSException } from 're2js';
import type { Collection } from './collection.ts';
import type { DocumentHead, StoredDocument } from './document.ts';
import { listDocuments, withTexts } from './read.ts';

interface GrepQuery {
  pattern: string;
  prefix?: string;
  limit: number;
  /** Secrets. They go before matching, or patterns could spell them out. */
  hidden?: readonly string[];
}

export interface GrepMatch {
  document: DocumentHead;
  line: number;
  excerpt: string;
}

export interface GrepResult {
  matches: GrepMatch[];
  /** Where it stopped, if it had its fill or ran out of time. */
  stoppedIn?: DocumentHead;
}

const PROGRAM_SIZE = 500;
const PATIENCE_MS = 3000;
const SLICE_MS = 10;
const DOCUMENTS_AT_A_TIME = 200;
const BYTES_AT_A_TIME = 1 << 20;
/** A longer line is searched in overlapping windows, so that no one step takes long. */
const WINDOW = 8000;
const OVERLAP = 500;
const EXCERPT_LENGTH = 300;

function compile(pattern: string): RE2JS {
  try {
    const expression = RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
    if (expression.programSize() <= PROGRAM_SIZE) return expression;
  } catch (error) {
    if (error instanceof RE2JSException) throw new Problem('invalid_request', `pattern: ${error.message}`);
    throw error;
  }
  throw new Problem('invalid_request', 'pattern: Too complex. Use a shorter one, or smaller counts in {…}');
}

function* batchesOf(heads: readonly DocumentHead[]): Generator<DocumentHead[]> {
  let [start, bytes] = [0, 0];
  for (const [index, head] of heads.entries()) {
    bytes += head.bytes;
    if (bytes < BYTES_AT_A_TIME && index < heads.length - 1) continue;
    yield heads.slice(start, index + 1);
    [start, bytes] = [index + 1, 0];
  }
}

async function* documentsOf(
  database: Database,
  tenantId: string,
  collection: Collection,
  prefix: string | undefined,
): AsyncGenerator<StoredDocument> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const page = { prefix, after, limit: DOCUMENTS_AT_A_TIME };
    const heads: DocumentHead[] = await database.inTenant(tenantId, (tables) =>
      listDocuments(tables, collection, page),
    );
    for (const batch of batchesOf(heads))
      yield* await database.inTenant(tenantId, (tables) => withTexts(tables, batch));
    after = heads[DOCUMENTS_AT_A_TIME - 1]?.path;
  }
}

function* windowsOf(text: string): Generator<[line: number, window: string]> {
  for (const [index, line] of text.split('\n').entries()) {
    for (let start = 0; start < line.length; start += WINDOW) {
      yield [index + 1, line.slice(start, start + WINDOW + OVERLAP)];
    }
  }
}

function excerptOf(expression: RE2JS, text: string): string | undefined {
  const matcher = expression.matcher(text);
  if (!matcher.find()) return undefined;
  const start = text.length <= EXCERPT_LENGTH ? 0 : Math.max(0, matcher.start() - EXCERPT_LENGTH / 3);
  return text.slice(start, start + EXCERPT_LENGTH).toWellFormed();
}

/** The lines that match an RE2 pattern, in any case. It holds no transaction, since it may take seconds. */
export async function grepDocuments(
  database: Database,
  tenantId: string,
  collection: Collection,
  { pattern, prefix, limit, hidden = [] }: GrepQuery,
): Promise<GrepResult> {
  const expression = compile(pattern);
  const matches: GrepMatch[] = [];
  const deadline = performance.now() + PATIENCE_MS;
  let pauseAt = performance.now() + SLICE_MS;
  for await (const { text, ...document } of documentsOf(database, tenantId, collection, prefix)) {
    let matchedLine = 0;
    for (const [line, window] of windowsOf(redact(text, hidden))) {
      if (performance.now() > pauseAt) {
        await giveWay();
        pauseAt = performance.now() + SLICE_MS;
        if (pauseAt > deadline) return { matches, stoppedIn: document };
      }
      const excerpt = line === matchedLine ? undefined : excerptOf(expression, window);
      if (excerpt === undefined) continue;
      if (matches.length === limit) return { matches, stoppedIn: document };
      matches.push({ document, line, excerpt });
      matchedLine = line;
    }
  }
  return { matches };
}
