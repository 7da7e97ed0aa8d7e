import type { Api } from '../api.ts';
import { KeelsonError, mayPass } from '../error.ts';
import { stringifyJson } from '../json.ts';
import { backoffMs, pause, within } from './timers.ts';
import type { CallResult, RunnerCall, RunnerTool } from './tool.ts';

/** For work that was told to stop, in which to say how far it got. The server waits a little longer. */
const GRACE_MS = 2000;
const REQUEST_MS = 60_000;

/** Long after its deadline a result is still evidence for the person who settles the call. */
const PATIENCE_MS = 600_000;

const timedOut = (): Error => new DOMException("The tool's time is up", 'TimeoutError');

function cut(given: CallResult, maxBytes: number): CallResult {
  const { result = '', omittedBytes = 0 } = given;
  const text = typeof result === 'string' ? result : stringifyJson(result);
  // No character of a JavaScript string takes more than three bytes.
  if (text.length * 3 <= maxBytes) return { ...given, result: text };
  const { read, written } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes));
  return { ...given, result: text.slice(0, read), omittedBytes: omittedBytes + new Blob([text]).size - written };
}

const withoutFiles = ({ attachments: _, ...result }: CallResult): CallResult => ({
  ...result,
  result: `${result.result as string}\n(Its files were too large to keep.)`.trimStart(),
});

/** One call that a runner has claimed, from its work to the delivery of its result. */
export class Job {
  readonly #api: Api;
  readonly #call: RunnerCall;
  readonly #work = new AbortController();
  readonly #delivery = new AbortController();

  constructor(api: Api, call: RunnerCall) {
    this.#api = api;
    this.#call = call;
  }

  /** Nobody waits for the call any more. A result that the work brings all the same is still sent. */
  cancel(): void {
    this.#work.abort(new DOMException('The call was cancelled', 'AbortError'));
  }

  /** Also stops trying to reach the server. */
  abandon(): void {
    this.cancel();
    this.#delivery.abort();
  }

  /** Never rejects, and ends on time even if the tool does not. */
  async perform(tool: RunnerTool | undefined): Promise<CallResult> {
    const { timeoutMs, maxResultBytes } = this.#call;
    if (!tool || timeoutMs <= 0) return { outcome: 'returned', result: 'The runner got the call too late to begin it' };
    const done = new AbortController();
    return within(
      timeoutMs,
      this.#work.signal,
      async (signal) => {
        const stopped = (): CallResult =>
          this.#work.signal.aborted
            ? { outcome: 'unknown', result: 'The runner stopped the work.' }
            : { outcome: 'timeout', result: 'The tool did not finish in time, and the runner stopped it.' };
        const givenUp = new Promise((resolve) => signal.addEventListener('abort', resolve))
          .then(() => pause(GRACE_MS, done.signal))
          .then(stopped);
        try {
          return cut(await Promise.race([tool.perform({ ...this.#call, signal }), givenUp]), maxResultBytes);
        } catch (error) {
          const result = error instanceof Error ? error.message : String(error);
          return signal.aborted ? stopped() : cut({ outcome: 'unknown', result }, maxResultBytes);
        } finally {
          done.abort();
        }
      },
      timedOut,
    );
  }

  /** Keeps trying while the server is away. A repeat changes nothing, since a call is answered once. */
  async deliver(result: CallResult): Promise<void> {
    const params = { path: { id: this.#call.id } };
    const until = Date.now() + PATIENCE_MS;
    let [body, room] = [result, this.#call.maxResultBytes];
    for (let failures = 0; ; failures++) {
      try {
        await within(REQUEST_MS, undefined, (signal) =>
          this.#api.POST('/v1/waits/{id}/result', { params, body, signal }),
        );
        return;
      } catch (error) {
        const status = error instanceof KeelsonError ? error.status : undefined;
        if (error instanceof KeelsonError && error.code === 'already_decided') return;
        if (status === 413 && body.attachments?.length) body = withoutFiles(body);
        // Escapes can make a text too long for a request, and a proxy may take less than Keelson does.
        else if (status === 413 && room > 0) body = cut(body, (room >>= 2));
        else if (!mayPass(error) || Date.now() > until || this.#delivery.signal.aborted) throw error;
        else await pause(backoffMs(failures), this.#delivery.signal);
      }
    }
  }
}
