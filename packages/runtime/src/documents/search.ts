import { Prisma, type TenantTables } from '@keelson/store';
import { wordsOf, type Chunk } from './chunking.ts';
import { isCollection, type Collection } from './collection.ts';
import { HEAD, headOf, IS_LIVE, type DocumentHead, type HeadRow } from './document.ts';

export interface Hit extends Chunk {
  collection: Collection;
  document: DocumentHead;
  /** Of the chunk in its document. */
  position: number;
  /** Higher is better. It compares only the hits of one search. */
  score: number;
}

export type HitRow = HeadRow & Omit<Hit, 'collection' | 'document'>;

/** Of `chunks` joined with `documents`. */
export const HIT = Prisma.sql`
  ${HEAD}, chunks.position, first_line AS "firstLine", last_line AS "lastLine", heading, chunks.text`;

export function hitOf(collection: Collection, row: HitRow): Hit {
  const { position, firstLine, lastLine, heading, text, score } = row;
  return { collection, document: headOf(row), position, firstLine, lastLine, heading, text, score };
}

interface Word {
  collectionId: string;
  word: string;
  chunks: number;
  /** The chunks of the whole collection. */
  total: number;
}

const MOST_WORDS = 32;
/** How many chunks are ranked for the rare words, and again for the common ones. It bounds the work of a search. */
const CANDIDATES = 1000;
const COMMON_WORDS = 4;

/** The words of the query that the collection has, rarest first. */
const weigh = (tables: TenantTables, collection: Collection, query: string): Promise<Word[]> => tables.$queryRaw`
  SELECT collections.id AS "collectionId", word, counted.chunks, collections.chunks AS total
  FROM collections, unnest(tsvector_to_array(to_tsvector('english', ${wordsOf(query)}))) word, LATERAL (
    SELECT chunks FROM word_counts
    WHERE collection_id = collections.id AND word_counts.word = word.word COLLATE "C" LIMIT 1) counted
  WHERE ${isCollection(collection)} ORDER BY counted.chunks, word LIMIT ${MOST_WORDS}`;

/** Every chunk with a rare word. Of those with only common words, a bounded number, and those with more of them first. */
function candidatesFor(collectionId: string, words: readonly Word[]): Prisma.Sql {
  const having = (all: readonly Word[]): Prisma.Sql =>
    Prisma.sql`SELECT chunks_with_all(${collectionId}::uuid, ${all.map(({ word }) => word)}::text[], ${CANDIDATES}::integer)`;
  let sum = 0;
  const rare = words.filter(({ chunks }) => (sum += chunks) <= CANDIDATES);
  const common = words.slice(rare.length, rare.length + COMMON_WORDS);
  const parts = rare.map((word) => having([word]));
  const ladder = common.map((_, dropped) => having(common.slice(0, common.length - dropped)));
  if (ladder.length > 0) parts.push(Prisma.sql`(${Prisma.join(ladder, ' UNION ALL ')} LIMIT ${CANDIDATES})`);
  return Prisma.join(parts, ' UNION ');
}

const rarityOf = ({ chunks, total }: Word): number => Math.log(1 + (total - chunks + 0.5) / (chunks + 0.5));

/** By BM25, with k1 = 1.2 and b = 0.75, for chunks that have 80 different words on average. */
async function searchCollection(
  tables: TenantTables,
  collection: Collection,
  query: string,
  limit: number,
): Promise<Hit[]> {
  const words = await weigh(tables, collection, query);
  if (!words[0]) return [];
  const { collectionId } = words[0];
  const wanted = words.map(({ word }) => word);
  const rows = await tables.$queryRaw<HitRow[]>`
    WITH ranked AS MATERIALIZED (
      SELECT document_id, position, (
        SELECT sum((${words.map(rarityOf)}::float8[])[array_position(${wanted}::text[], lexeme)]
                   * 2.2 * cardinality(positions) / (cardinality(positions) + 0.3 + 0.9 * length(words)::float8 / 80))
        FROM unnest(ts_filter(setweight(words, 'A', ${wanted}::text[]), '{a}'))) AS score
      FROM unnest(ARRAY(${candidatesFor(collectionId, words)})) place, LATERAL (
        SELECT document_id, position, words FROM chunks
        WHERE ctid = place AND collection_id = ${collectionId}::uuid LIMIT 1) candidate
      ORDER BY score DESC NULLS LAST, document_id, position
    )
    SELECT hit.*, score FROM ranked, LATERAL (
      SELECT ${HIT} FROM chunks JOIN documents ON documents.id = document_id
      WHERE document_id = ranked.document_id AND chunks.position = ranked.position AND ${IS_LIVE} LIMIT 1) hit
    WHERE score > 0 LIMIT ${limit}`;
  return rows.map((row) => hitOf(collection, row));
}

/** The chunks that best match any of the query's words, best first. */
export async function searchDocuments(
  tables: TenantTables,
  collections: readonly Collection[],
  { query, limit }: { query: string; limit: number },
): Promise<Hit[]> {
  await tables.$executeRaw`SELECT set_config('jit', 'off', true), set_config('enable_seqscan', 'off', true)`;
  const hits: Hit[] = [];
  for (const collection of collections) hits.push(...(await searchCollection(tables, collection, query, limit)));
  return hits.toSorted((left, right) => right.score - left.score).slice(0, limit);
}
