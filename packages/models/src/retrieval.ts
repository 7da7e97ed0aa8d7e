import { CAPS, messageOf, Problem, resolveHeaders, type ModelResource } from '@keelson/contracts';
import { EgressError, readCapped, redact, type Egress } from '@keelson/egress';
import { z } from 'zod';
import { baseUrlOf } from './endpoint.ts';

export interface RetrievalAttempt {
  egress: Egress;
  model: ModelResource;
  secrets: ReadonlyMap<string, string>;
  signal: AbortSignal;
}

/** `tokens` is absent if the provider may have billed, and did not say for how much. */
export type Retrieved<Value> = { tokens?: number } & ({ value: Value } | { problem: Problem });

const MESSAGE_LENGTH = 500;
const MOST_DIMENSIONS = 16_000;

const usage = z.object({ total_tokens: z.int().nonnegative().optional() }).nullish();
const embeddings = z.object({
  data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()).min(1).max(MOST_DIMENSIONS) })),
  usage,
});
const rankings = z.object({ results: z.array(z.object({ index: z.int(), relevance_score: z.number() })), usage });

export const servesRetrieval = ({ provider }: ModelResource): boolean =>
  provider === 'openai' || provider === 'openai-compatible';

function headersOf({ model, secrets }: RetrievalAttempt): Record<string, string> {
  const reveal = (name: string): string => secrets.get(name)?.trim() ?? '';
  return {
    'content-type': 'application/json',
    ...(model.apiKey && { authorization: `Bearer ${reveal(model.apiKey.secret)}` }),
    ...resolveHeaders(model.headers, reveal),
  };
}

async function post<Value>(
  attempt: RetrievalAttempt,
  path: string,
  fields: object,
  read: (answer: unknown) => Retrieved<Value>,
): Promise<Retrieved<Value>> {
  const { egress, model, secrets, signal } = attempt;
  const failure = (reason: string, tokens?: number): Retrieved<Value> => {
    const hidden = [...secrets.values()].map((secret) => secret.trim());
    const shown = redact(reason, hidden, MESSAGE_LENGTH).toWellFormed();
    return { tokens, problem: new Problem('unavailable', `The model "${model.name}" failed: ${shown}`) };
  };
  try {
    const url = baseUrlOf(model).replace(/\/+$/, '') + path;
    const body = JSON.stringify({ ...model.providerOptions, model: model.model, ...fields });
    const response = await egress.request({ url, method: 'POST', headers: headersOf(attempt), body, signal });
    const text = (await readCapped(response.body, CAPS.modelResponseBytes)).bytes.toString();
    return response.status >= 300 ? failure(`HTTP ${response.status}: ${text}`, 0) : read(JSON.parse(text));
  } catch (error) {
    if (error instanceof z.ZodError || error instanceof SyntaxError) return failure('Its answer is in another format');
    return failure(messageOf(error), error instanceof EgressError && !error.sent ? 0 : undefined);
  }
}

function inOrder<Item extends { index: number }>(items: Item[], length: number): Item[] {
  const sorted = items.toSorted((left, right) => left.index - right.index);
  if (sorted.length === length && sorted.every(({ index }, place) => index === place)) return sorted;
  throw new Error(`It did not answer once for each of ${length} texts`);
}

function ofLengthOne(vector: number[]): number[] {
  const length = Math.hypot(...vector);
  if (length === 0) throw new Error('It gave a vector of zeros');
  return vector.map((part) => Math.fround(part / length));
}

/** In OpenAI's format. The vectors have length 1, so their product is their cosine. */
export function embed(attempt: RetrievalAttempt, texts: readonly string[]): Promise<Retrieved<number[][]>> {
  return post(attempt, '/embeddings', { input: texts }, (answer) => {
    const { data, usage: used } = embeddings.parse(answer);
    const value = inOrder(data, texts.length).map(({ embedding }) => ofLengthOne(embedding));
    return { value, tokens: used?.total_tokens };
  });
}

/** In the format that Cohere, Jina, vLLM and llama.cpp share. Gives each text's score. */
export function rerank(
  attempt: RetrievalAttempt,
  query: string,
  documents: readonly string[],
): Promise<Retrieved<number[]>> {
  return post(attempt, '/rerank', { query, documents, top_n: documents.length }, (answer) => {
    const { results, usage: used } = rankings.parse(answer);
    const value = inOrder(results, documents.length).map((result) => result.relevance_score);
    return { value, tokens: used?.total_tokens };
  });
}
