import { CAPS, type JsonObject } from '@keelson/contracts';
import { EgressError, readCapped, retryAfterMs, type Egress, type EgressResponse } from '@keelson/egress';
import type { ModelRequest } from '@keelson/engine';
import { badResponse, Failure } from '../failure.ts';
import { mask } from '../masking.ts';
import type { Provider } from '../providers/provider.ts';
import { finalBody } from '../request/body.ts';
import { providerFailure, reportsError } from '../response/provider-error.ts';
import { carry, type Carrier } from './fetch.ts';
import { editedEvents, streamedResponse, wholeResponse } from './responses.ts';

const ERROR_BODY_BYTES = 64 * 1024;

/** What the SDK writes for a model that has no key. */
const EMPTY_CREDENTIAL = /^(Bearer)?\s*$/;

const tooLarge = (): Failure =>
  new Failure('bad_response', `The response is larger than ${CAPS.modelResponseBytes} bytes`);

function networkFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof EgressError && error.kind === 'refused') return new Failure('rejected', error.message);
  const message = error instanceof EgressError ? error.message : `The response broke off: ${String(error)}`;
  return new Failure('network', message, { retryable: true });
}

interface Terms {
  egress: Egress;
  provider: Provider;
  request: ModelRequest;
  stream: boolean;
  signal: AbortSignal;
}

/** The one HTTP request of an attempt. It remembers what happened, since the SDK rewraps errors on their way out. */
export class Exchange implements Carrier {
  failure: Failure | undefined;
  billable = false;
  private started = false;
  private body: string | undefined;
  private readonly textsWithCalls: string[] = [];

  constructor(private readonly terms: Terms) {
    carry(terms.signal, this);
  }

  finishBody(written: string): string {
    return (this.body ??= finalBody(written, this.terms.request, this.terms.provider));
  }

  /** The SDK makes up an id for a call that has none. */
  sentId(id: string): boolean {
    const { stream, provider } = this.terms;
    return (stream && provider.binaryStream) || this.textsWithCalls.some((text) => text.includes(`"${id}"`));
  }

  async send(url: string, given: Record<string, string>, body: string): Promise<Response> {
    const { egress, signal, stream } = this.terms;
    // The SDK asks Gemini to continue a long answer, which would bill beyond the attempt's hold.
    if (this.started) throw this.fail(new Failure('bad_response', 'The answer needs more than one request'));
    this.started = true;
    const headers = Object.fromEntries(Object.entries(given).filter(([, value]) => !EMPTY_CREDENTIAL.test(value)));
    try {
      const response = await egress.request({ url, method: 'POST', headers, body, signal });
      if (response.status >= 300) throw await this.refusal(response);
      this.billable = true;
      return stream ? this.streamed(response) : await this.whole(response);
    } catch (error) {
      if (error instanceof EgressError) this.billable = error.sent;
      throw this.fail(error);
    }
  }

  private fail(error: unknown): Failure {
    return (this.failure ??= networkFailure(error));
  }

  private async refusal({ status, headers, body }: EgressResponse): Promise<Failure> {
    // The status says enough if the body does not arrive.
    const read = await readCapped(body, ERROR_BODY_BYTES).catch(() => undefined);
    const { transientStatuses } = this.terms.provider;
    const report = { status, retryAfterMs: retryAfterMs(headers), transientStatuses };
    return providerFailure(read?.bytes.toString() ?? '', report);
  }

  /** A body or an event's data, as the SDK should read it. */
  private readable(text: string): string {
    const { provider } = this.terms;
    if (reportsError(text)) throw this.fail(providerFailure(text, provider));
    if (/tool|call/i.test(text)) this.textsWithCalls.push(text);
    try {
      const masked = mask(text);
      if (!provider.mend?.when.test(masked)) return masked;
      const body = JSON.parse(masked) as JsonObject;
      provider.mend.edit(body);
      return JSON.stringify(body);
    } catch {
      throw this.fail(badResponse('The response is not valid JSON'));
    }
  }

  private async whole({ body }: EgressResponse): Promise<Response> {
    const { bytes, cut } = await readCapped(body, CAPS.modelResponseBytes);
    if (cut) throw tooLarge();
    const text = bytes.toString();
    const readable = this.readable(text);
    return wholeResponse(readable === text ? bytes : Buffer.from(readable));
  }

  private streamed(response: EgressResponse): Response {
    const chunks = this.capped(response);
    if (this.terms.provider.binaryStream) return streamedResponse(chunks);
    return streamedResponse(editedEvents(this.onlyEvents(chunks), (data) => this.readable(data)));
  }

  /** A server that cannot stream answers with one JSON document, which may be an error. */
  private async *onlyEvents(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let isDocument: boolean | undefined;
    const document: Buffer[] = [];
    for await (const chunk of chunks) {
      isDocument ??= chunk.toString('latin1', 0, 1) === '{';
      if (isDocument) document.push(chunk);
      else yield chunk;
    }
    if (!isDocument) return;
    this.readable(Buffer.concat(document).toString());
    throw this.fail(
      new Failure('bad_response', 'The server did not stream its answer. Set stream: false on the model'),
    );
  }

  private async *capped({ body }: EgressResponse): AsyncGenerator<Buffer> {
    let size = 0;
    try {
      for await (const chunk of body as AsyncIterable<Buffer>) {
        size += chunk.length;
        if (size > CAPS.modelResponseBytes) throw tooLarge();
        yield chunk;
      }
    } catch (error) {
      throw this.fail(error);
    }
  }
}
