import { hash } from 'node:crypto';
import { Problem, stringifyJson, toNanos, type ModelResource } from '@keelson/contracts';
import { redact } from '@keelson/egress';
import { embed, priceOf, rerank, type RetrievalAttempt, type Retrieved } from '@keelson/models';
import { secretsToHide, type OutgoingCall } from '@keelson/tools';
import type { Caller } from '../access/caller.ts';
import type { Spender } from '../budgets/allowances.ts';
import { quoted } from '../runs/filters.ts';
import type { Runtime } from '../runtime.ts';
import { recordCharge } from './spend.ts';

/** For the marks that a tokenizer puts around each text. */
const TOKENS_AROUND = 8;
const LONGEST_SECONDS = 30;

/** Equal for models whose vectors can be compared. */
export const spaceOf = ({ provider, baseUrl, model, providerOptions }: ModelResource): string =>
  hash('sha256', stringifyJson([provider, baseUrl, model, providerOptions]), 'base64url').slice(0, 16);

/** Embeds and reranks at someone's expense. */
export class Retriever {
  readonly #runtime: Runtime;
  readonly #tenantId: string;
  readonly #spender: Spender;
  readonly #signal: AbortSignal;

  private constructor(runtime: Runtime, tenantId: string, spender: Omit<Spender, 'tenant'>, signal: AbortSignal) {
    this.#runtime = runtime;
    this.#tenantId = tenantId;
    this.#spender = { tenant: '', ...spender };
    this.#signal = signal;
  }

  static ofCaller(runtime: Runtime, { tenantId, keyId = '' }: Caller, hangUp: AbortSignal): Retriever {
    return new Retriever(runtime, tenantId, { agent: '', user: '', key: keyId }, hangUp);
  }

  static ofCall(runtime: Runtime, call: OutgoingCall, signal = call.signal): Retriever {
    const { tenantId, agent, userId, keyId = '' } = call;
    return new Retriever(runtime, tenantId, { agent, user: quoted(userId) ?? '', key: keyId }, signal);
  }

  embed(model: ModelResource, texts: readonly string[]): Promise<number[][]> {
    return this.#ask(model, texts, (attempt, clean) => embed(attempt, texts.map(clean)));
  }

  rerank(model: ModelResource, query: string, texts: readonly string[]): Promise<number[]> {
    const pairs = texts.map((text) => query + text);
    return this.#ask(model, pairs, (attempt, clean) => rerank(attempt, clean(query), texts.map(clean)));
  }

  /** The most that it can cost is charged first and corrected afterwards, so a crash leaves an estimate and no hold. */
  async #ask<Value>(
    model: ModelResource,
    billed: readonly string[],
    send: (attempt: RetrievalAttempt, clean: (text: string) => string) => Promise<Retrieved<Value>>,
  ): Promise<Value> {
    const { configurations, egress } = this.#runtime;
    const { secrets, switches } = await configurations.latest(this.#tenantId);
    const stop = switches.find(({ scope, name }) => scope === 'tenant' || (scope === 'model' && name === model.name));
    if (stop) throw new Problem('forbidden', `A kill switch stops the model "${model.name}": ${stop.reason}`);
    if (this.#signal.aborted) throw new Problem('unavailable', 'The request was stopped');

    const costOf = (tokens: number): number => toNanos((tokens * (priceOf(model)?.input ?? 0)) / 1e6);
    const most = billed.reduce((sum, text) => sum + Buffer.byteLength(text) + TOKENS_AROUND, 0);
    const terms = { spender: this.#spender, model: model.name, at: Date.now() };
    const estimate = { tokens: most, nanos: costOf(most), estimatedNanos: costOf(most) };
    await recordCharge(this.#runtime, this.#tenantId, { ...terms, ...estimate, isNew: true });

    const timeout = AbortSignal.timeout(Math.ceil(Math.min(model.timeoutSeconds, LONGEST_SECONDS) * 1000));
    const signal = AbortSignal.any([this.#signal, timeout]);
    const hidden = secretsToHide({ secrets });
    const answer = await send({ egress, model, secrets, signal }, (text) => redact(text, hidden).toWellFormed());
    if (answer.tokens !== undefined) {
      const change = { tokens: answer.tokens - most, nanos: costOf(answer.tokens) - estimate.nanos };
      const correction = { ...terms, ...change, estimatedNanos: -estimate.nanos, isNew: false };
      await recordCharge(this.#runtime, this.#tenantId, correction);
    }
    if ('problem' in answer) throw answer.problem;
    return answer.value;
  }
}
