import type { OutgoingCall } from '../transport.ts';
import type { Interruption } from './delivery.ts';

/** Ends an attempt at its timeout or on a cancel. `AbortSignal.any` would hold each attempt for as long as the run. */
export class TimeLimit {
  readonly #controller = new AbortController();
  readonly #cancel: AbortSignal;
  readonly #timer: NodeJS.Timeout;
  readonly #onCancel = (): void => this.#stop({ outcome: 'error', text: 'The run was stopped during the call.' });
  #reached: Interruption | undefined;

  constructor({ signal, tool: { timeoutSeconds } }: OutgoingCall) {
    this.#cancel = signal;
    this.#timer = setTimeout(
      () => this.#stop({ outcome: 'timeout', text: `The call timed out after ${timeoutSeconds} s.` }),
      timeoutSeconds * 1000,
    );
    if (signal.aborted) this.#onCancel();
    else signal.addEventListener('abort', this.#onCancel);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** What stopped the attempt, if this did. */
  get reached(): Interruption | undefined {
    return this.#reached;
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#cancel.removeEventListener('abort', this.#onCancel);
  }

  #stop(why: Interruption): void {
    this.#reached ??= why;
    this.#controller.abort();
  }
}
