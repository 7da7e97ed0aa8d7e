import { hash } from 'node:crypto';
import { Problem, stringifyJson, type Json } from '@keelson/contracts';
import type { OutgoingCall } from '@keelson/tools';
import { arrayText } from '../documents/embeddings.ts';
import { Retriever, spaceOf } from '../retrieval/retriever.ts';
import type { Runtime } from '../runtime.ts';
import type { Earlier } from './reuse.ts';

/** The argument of a call that a semantic cache compares by meaning. */
export interface Question {
  /** Shared by the calls that differ in nothing else. */
  family: string;
  text: string;
  /** As PostgreSQL writes an array. */
  embedding: string;
}

export type SimilarRead = Earlier & { readAt: Date; question: string; similarity: number };

const LONGEST_QUESTION = 2000;
/** The call has 5 seconds in which to leave, and a cache must not use them up. */
const PATIENCE_MS = 2000;
const MOST_COMPARED = 100;

/** Gives nothing if the tool has no semantic cache, or the question cannot be embedded. The call then just goes out. */
export async function embedQuestion(
  runtime: Runtime,
  call: OutgoingCall,
  argsInOrder: [string, Json][],
): Promise<Question | undefined> {
  const { tenantId, runId, userId, tool, toolVersion, taint } = call;
  const semantic = tool.cache?.semantic;
  const text = semantic && call.args[semantic.argument];
  if (!semantic || typeof text !== 'string' || text.trim() === '' || text.length > LONGEST_QUESTION) return undefined;
  const signal = AbortSignal.any([call.signal, AbortSignal.timeout(PATIENCE_MS)]);
  try {
    const model = (await runtime.configurations.at(tenantId, call.revision)).require('Model', semantic.model);
    const [vector = []] = await Retriever.ofCall(runtime, call, signal).embed(model, [text]);
    const others = argsInOrder.filter(([name]) => name !== semantic.argument);
    // A hit shows the model another run's question, so that run must have read nothing worse than this one has.
    const family = hash('sha256', stringifyJson([userId, tool.name, toolVersion, others, spaceOf(model), taint]));
    return { family, text, embedding: arrayText(vector) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    runtime.logger.warn({ tenantId, runId, reason: error.message }, 'A semantic cache was passed over');
    return undefined;
  }
}

/** Among the family's newest reads. They are few, so this needs no index and no extension. */
export async function findSimilar(
  { database }: Runtime,
  { tenantId, tool }: OutgoingCall,
  { family, embedding }: Question,
  oldest: Date,
): Promise<SimilarRead | undefined> {
  const [read] = await database.inTenant(
    tenantId,
    (tables) => tables.$queryRaw<SimilarRead[]>`
      WITH asked AS MATERIALIZED (SELECT ${embedding}::text::real[] AS vector)
      SELECT tenant_id AS "tenantId", run_id AS "runId", call_id AS "callId", read_at AS "readAt", question,
             (SELECT round(sum(own::float8 * other)::numeric, 4)::float8 FROM unnest(embedding, vector) part (own, other)) AS similarity
      FROM asked, (
        SELECT * FROM cached_reads WHERE family = ${family} AND read_at > ${oldest} ORDER BY read_at DESC LIMIT ${MOST_COMPARED}) newest
      ORDER BY similarity DESC, read_at DESC LIMIT 1`,
  );
  if (!read || read.similarity < (tool.cache?.semantic?.threshold ?? Infinity)) return undefined;
  return { ...read, question: JSON.parse(read.question) as string };
}
