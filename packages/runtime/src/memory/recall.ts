import { stringifyJson, type MemorySettings, type MemoryView } from '@keelson/contracts';
import { OWN_WORDS, type Delivery } from '@keelson/engine';
import { Prisma, type TenantTables } from '@keelson/store';
import type { OutgoingCall } from '@keelson/tools';
import { searchDocuments } from '../documents/search.ts';
import { findEntries } from './entries.ts';
import { collectionOf, isActiveIn, type Place } from './place.ts';
import { recordUses } from './uses.ts';

const FOUND_AT_MOST = 10;

interface Selection {
  entries: MemoryView[];
  /** For the model, after them. */
  notes: string[];
}

/** Only trusted ones, or a single untrusted entry would taint every later run from its start. */
async function newest(tables: TenantTables, place: Place, limit: number): Promise<Selection> {
  const trusted = await findEntries(tables, Prisma.sql`${isActiveIn(place)} AND trusted`, limit + 1);
  const hasMore =
    trusted.length > limit || (await findEntries(tables, isActiveIn(place), limit + 1)).length > trusted.length;
  const notes = hasMore
    ? ['There are more entries. Search them with a query.']
    : trusted[0]
      ? []
      : ['Nothing is remembered yet.'];
  return { entries: trusted.slice(0, limit), notes };
}

async function matching(tables: TenantTables, place: Place, query: string): Promise<Selection> {
  const hits = await searchDocuments(tables, [collectionOf(place, 'active')], { query, limit: FOUND_AT_MOST });
  const ids = hits.map(({ document }) => document.path);
  const found = await findEntries(tables, Prisma.sql`memories.id = ANY (${ids}::uuid[])`, FOUND_AT_MOST);
  const entries = found.toSorted((left, right) => ids.indexOf(left.id) - ids.indexOf(right.id));
  return { entries, notes: entries[0] ? [] : ['No entry has these words. Try others.'] };
}

/** As JSON, so that no entry's text can pass for a second entry. */
const lineOf = ({ id, createdAt, text }: MemoryView): string =>
  stringifyJson({ id, date: createdAt.slice(0, 10), text });

export async function recall(
  tables: TenantTables,
  call: OutgoingCall,
  place: Place,
  { atStart }: MemorySettings,
): Promise<Delivery> {
  const query = (call.args as { query?: string }).query?.trim();
  const { entries, notes } = await (query
    ? matching(tables, place, query)
    : newest(tables, place, atStart || FOUND_AT_MOST));
  await recordUses(tables, call, entries);
  return {
    status: 'finished',
    outcome: 'ok',
    text: [...entries.map(lineOf), ...notes].join('\n'),
    provenance: entries[0]
      ? { source: 'memory', trusted: entries.every(({ trusted }) => trusted), private: true }
      : OWN_WORDS,
  };
}
