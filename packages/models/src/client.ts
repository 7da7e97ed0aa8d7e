import type { ModelResource } from '@keelson/contracts';
import { redact, type Egress } from '@keelson/egress';
import type { ModelFailure, ModelRequest, ModelResult } from '@keelson/engine';
import { badResponse, Failure } from './failure.ts';
import { unmask } from './masking.ts';
import { memo } from './memo.ts';
import { connect } from './providers/connect.ts';
import type { Provider } from './providers/provider.ts';
import { callOptions } from './request/call-options.ts';
import { answerOf } from './response/answer.ts';
import { wholeGeneration, type Generation } from './response/generation.ts';
import { LiveText } from './response/live-text.ts';
import { providerFailure } from './response/provider-error.ts';
import { streamedGeneration } from './response/streamed-generation.ts';
import { Exchange } from './transport/exchange.ts';

type Secrets = ReadonlyMap<string, string>;

interface Attempt {
  model: ModelResource;
  request: ModelRequest;
  secrets: Secrets;
  signal: AbortSignal;
  timeoutMs: number;
  onText(delta: string): void;
}

const MESSAGE_LENGTH = 1000;

/** A shorter key is a placeholder such as `ollama`, and redacting it would corrupt ordinary answers and arguments. */
const SHORTEST_SECRET = 8;

const providerFor = memo((secrets: Secrets) => memo((model: ModelResource) => connect(model, secrets)));

const valuesOf = memo((secrets: Secrets) => [...secrets.values()].map((secret) => secret.trim()));

const hiddenInAnswers = memo((secrets: Secrets) => valuesOf(secrets).filter(({ length }) => length >= SHORTEST_SECRET));

async function generate(attempt: Attempt, provider: Provider, abortSignal: AbortSignal): Promise<Generation> {
  const { model, request, secrets } = attempt;
  const options = { ...callOptions(model, request, provider), abortSignal };
  if (!model.stream) return wholeGeneration(await provider.sdk.doGenerate(options));

  const { stream } = await provider.sdk.doStream({ ...options, includeRawChunks: provider.binaryStream });
  const live = new LiveText(hiddenInAnswers(secrets), (delta) => attempt.onText(delta));
  const generation = await streamedGeneration(stream, {
    onText: (delta) => live.add(delta),
    failureOf: (text) => providerFailure(text, provider),
  });
  live.end();
  return generation;
}

/** An error of the SDK's own is about the request if nothing was sent, and otherwise about the response. */
function failureOf(error: unknown, billable: boolean): Failure {
  if (error instanceof Failure) return error;
  const causes = [error, error instanceof Error ? error.cause : undefined];
  const message = causes.flatMap((cause) => (cause instanceof Error ? cause.message : [])).join(': ');
  return billable ? badResponse(message || 'The response is not valid') : new Failure('rejected', message);
}

function report({ code, message, retry }: Failure, billable: boolean, secrets: Secrets): ModelFailure {
  const shown = redact(unmask(message), valuesOf(secrets), MESSAGE_LENGTH).toWellFormed();
  return { ok: false, code, message: shown, ...retry, billable };
}

/** Makes one attempt at a time, and says what came of it. Retries and fallback are the engine's. */
export class ModelClient {
  constructor(private readonly egress: Egress) {}

  async call(attempt: Attempt): Promise<ModelResult> {
    const { model, request, secrets, timeoutMs } = attempt;
    const controller = new AbortController();
    const { signal } = controller;
    const abort = (): void => controller.abort(new Failure('aborted', 'The attempt was stopped'));
    const timer = setTimeout(() => {
      controller.abort(new Failure('timeout', `No whole answer came within ${timeoutMs} ms`, { retryable: true }));
    }, timeoutMs);
    if (attempt.signal.aborted) abort();
    attempt.signal.addEventListener('abort', abort);

    let exchange: Exchange | undefined;
    try {
      const provider = await providerFor(secrets)(model);
      exchange = new Exchange({ egress: this.egress, provider, request, stream: model.stream, signal });
      return answerOf(await generate(attempt, provider, signal), exchange, hiddenInAnswers(secrets));
    } catch (error) {
      const billable = exchange?.billable ?? false;
      const failure = failureOf(signal.aborted ? signal.reason : (exchange?.failure ?? error), billable);
      // The provider goes on generating, and billing, for as long as the connection is open.
      controller.abort(failure);
      return report(failure, billable, secrets);
    } finally {
      clearTimeout(timer);
      attempt.signal.removeEventListener('abort', abort);
    }
  }
}
