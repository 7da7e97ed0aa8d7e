import type { Api } from '../api.ts';
import { KeelsonError, mayPass } from '../error.ts';
import { cut, fit, withoutFiles } from './results.ts';
import { backoffMs, pause, within } from './timers.ts';
import { ToolError, type CallResult, type RunnerCall, type RunnerTool } from './tool.ts';

/** For work that was told to stop, in which to say how far it got. The server waits a little longer. */
const GRACE_MS = 2000;
const REQUEST_MS = 60_000;

/** Long after its deadline a result is still evidence for the person who settles the call. */
const PATIENCE_MS = 600_000;

const timedOut = (): Error => new DOMException("The tool's time is up", 'TimeoutError');

const CANCELLED: CallResult = { outcome: 'unknown', result: 'The runner stopped the work.' };
const TIMED_OUT: CallResult = {
  outcome: 'timeout',
  result: 'The tool did not finish in time, and the runner stopped it.',
};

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
    const { timeoutMs } = this.#call;
    if (!tool || timeoutMs <= 0) return { outcome: 'returned', result: 'The runner got the call too late to begin it' };
    return within(timeoutMs, this.#work.signal, (signal) => this.#attempt(tool, signal), timedOut);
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

  async #attempt(tool: RunnerTool, signal: AbortSignal): Promise<CallResult> {
    const done = new AbortController();
    const stopped = (): CallResult => (this.#work.signal.aborted ? CANCELLED : TIMED_OUT);
    const givenUp = new Promise((resolve) => signal.addEventListener('abort', resolve))
      .then(() => pause(GRACE_MS, done.signal))
      .then(stopped);
    const context = { ...this.#call, signal, file: (fileId: string) => this.#download(fileId, signal) };
    try {
      return fit(await Promise.race([tool.perform(context), givenUp]), this.#call);
    } catch (error) {
      const result = error instanceof Error ? error.message : String(error);
      return signal.aborted ? stopped() : fit({ outcome: 'unknown', result }, this.#call);
    } finally {
      done.abort();
    }
  }

  async #download(fileId: string, signal: AbortSignal): Promise<Response> {
    const params = { path: { id: this.#call.id }, query: { fileId } };
    try {
      return (await this.#api.GET('/v1/waits/{id}/file', { params, parseAs: 'stream', signal })).response;
    } catch (error) {
      // The model has named a file that it does not have, and should hear so.
      throw error instanceof KeelsonError && error.code === 'not_found' ? new ToolError(error.message) : error;
    }
  }
}
