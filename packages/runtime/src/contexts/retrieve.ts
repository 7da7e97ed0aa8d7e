import { Problem, type EmbeddingProgress } from '@keelson/contracts';
import { listPending, putEmbeddings, requirePgvector, searchByMeaning } from '../documents/embeddings.ts';
import { searchDocuments, type Hit } from '../documents/search.ts';
import { spaceOf, type Retriever } from '../retrieval/retriever.ts';
import type { Place } from './place.ts';

/** How many hits each way of searching puts forward, when they are to be joined or reranked. */
const SHORTLIST = 30;
/** The usual constant of reciprocal rank fusion. */
const FUSION_OFFSET = 60;
const CHUNKS_PER_REQUEST = 32;
const CHUNKS_PER_PASS = 1024;

/** Gives vectors to a bounded number of the chunks that lack them. What it has done stays if it fails. */
export async function embedPending(
  place: Place,
  retriever: Retriever,
  documentId?: string,
): Promise<EmbeddingProgress> {
  const { configuration, context, collection, inTenant } = place;
  if (!context.embedding) return { embedded: 0, more: false };
  const model = configuration.require('Model', context.embedding);
  const space = spaceOf(model);
  await inTenant(requirePgvector);
  const pending = await inTenant((tables) =>
    listPending(tables, collection, space, { documentId, limit: CHUNKS_PER_PASS }),
  );
  for (let done = 0; done < pending.length; done += CHUNKS_PER_REQUEST) {
    const chunks = pending.slice(done, done + CHUNKS_PER_REQUEST);
    const texts = chunks.map(({ text }) => text);
    const vectors = await retriever.embed(model, texts);
    await inTenant((tables) => putEmbeddings(tables, collection, space, chunks, vectors));
  }
  return { embedded: pending.length, more: pending.length === CHUNKS_PER_PASS };
}

/** Gives what went wrong, if anything did. The document is stored either way. */
export async function embedDocument(place: Place, retriever: Retriever, id: string): Promise<Problem | undefined> {
  try {
    while ((await embedPending(place, retriever, id)).more);
    return undefined;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return new Problem(error.code, `The document is stored, but is found only by its words. ${error.message}`);
  }
}

const bestFirst = (hits: Hit[]): Hit[] => hits.toSorted((left, right) => right.score - left.score);

/** By rank, since the scores of words and of vectors have no common scale. */
function fuse(...rankings: Hit[][]): Hit[] {
  const fused = new Map<string, Hit>();
  for (const [rank, hit] of rankings.flatMap((ranking) => [...ranking.entries()])) {
    const key = `${hit.document.id} ${hit.position}`;
    fused.set(key, { ...hit, score: (fused.get(key)?.score ?? 0) + 1 / (FUSION_OFFSET + rank + 1) });
  }
  return bestFirst([...fused.values()]);
}

/** A model that fails is left out, with a notice: the words still find something. */
export async function retrieve(
  { configuration, context, collection, inTenant }: Place,
  retriever: Retriever,
  { query, limit }: { query: string; limit: number },
): Promise<{ hits: Hit[]; notices: string[] }> {
  const notices: string[] = [];
  const without = (step: string) => (error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    notices.push(`${step} was left out. ${error.message}`);
  };
  const wanted = (context.embedding ?? context.rerank) ? Math.max(limit, SHORTLIST) : limit;
  let hits = await inTenant((tables) => searchDocuments(tables, [collection], { query, limit: wanted }));
  if (context.embedding) {
    const model = configuration.require('Model', context.embedding);
    await inTenant(requirePgvector);
    const [vector] = (await retriever.embed(model, [query]).catch(without('Search by meaning'))) ?? [];
    const sought = vector && { space: spaceOf(model), vector, limit: wanted };
    if (sought) hits = fuse(hits, await inTenant((tables) => searchByMeaning(tables, collection, sought)));
  }
  hits = hits.slice(0, wanted);
  if (context.rerank && hits.length > 1) {
    const model = configuration.require('Model', context.rerank);
    const texts = hits.map(({ heading, text }) => `${heading}\n${text}`.trim());
    const scores = await retriever.rerank(model, query, texts).catch(without('Reranking'));
    if (scores) hits = bestFirst(hits.map((hit, index) => ({ ...hit, score: scores[index] ?? 0 })));
  }
  return { hits: hits.slice(0, limit), notices };
}
