import { outcome, type EventView, type TextDelta } from '@keelson/contracts';
import type { Caller } from '../access/caller.ts';
import { Alarm } from '../alarm.ts';
import type { Runtime } from '../runtime.ts';
import type { Hint } from './hints.ts';
import { viewEvent } from './read-events.ts';
import { readRunRow } from './read-run.ts';

/** `pulse` comes first, and then whenever there has been nothing else for a while. */
export type StreamItem =
  | { kind: 'event'; event: EventView }
  | { kind: 'text'; delta: TextDelta }
  | { kind: 'change'; runId: string }
  | { kind: 'pulse' };

type TextHint = Extract<Hint, { kind: 'text' }>;

export const PULSE_MS = 5000;
const PAGE = 200;
const MOST_BUFFERED_TEXTS = 10_000;

/** One reader's place in a run: the last event it was given, and how much of the answer that is being written. */
class Follower {
  readonly #runtime: Runtime;
  readonly #caller: Caller;
  readonly #runId: string;
  readonly #alarm = new Alarm();
  readonly #texts: TextHint[] = [];
  #seq: number;
  #behind = true;
  #lastRequest = 0;
  #written = { seq: 0, length: 0 };

  constructor(runtime: Runtime, caller: Caller, runId: string, after: number) {
    this.#runtime = runtime;
    this.#caller = caller;
    this.#runId = runId;
    this.#seq = after;
  }

  async *follow(signal: AbortSignal): AsyncGenerator<StreamItem> {
    const { hints } = this.#runtime;
    const runId = this.#runId;
    const unsubscribe = hints.subscribe(runId, (hint) => this.#hear(hint));
    signal.addEventListener('abort', this.#alarm.ring);
    try {
      for (let pulseAt = 0; !signal.aborted; await this.#alarm.sleep(pulseAt - Date.now())) {
        if (Date.now() >= pulseAt) {
          hints.publish({ kind: 'watched', about: runId, joined: pulseAt === 0 });
          pulseAt = Date.now() + PULSE_MS;
          this.#behind = true;
          yield { kind: 'pulse' };
        }
        yield* this.#flushText();
        if (this.#behind && (yield* this.#catchUp())) return;
        yield* this.#flushText();
      }
    } finally {
      unsubscribe();
      signal.removeEventListener('abort', this.#alarm.ring);
    }
  }

  #hear(hint: Hint): void {
    if (hint.kind !== 'moved' && hint.kind !== 'text') return;
    if (hint.seq > this.#seq) this.#behind = true;
    if (hint.kind === 'text' && this.#texts.length < MOST_BUFFERED_TEXTS) this.#texts.push(hint);
    this.#alarm.ring();
  }

  /** Gives the events up to the head, and tells whether the run had ended there. */
  async *#catchUp(): AsyncGenerator<StreamItem, boolean> {
    this.#behind = false;
    const { head, status } = await readRunRow(this.#runtime, this.#caller, this.#runId);
    while (this.#seq < head) {
      const range = { after: this.#seq, limit: Math.min(PAGE, head - this.#seq) };
      const events = await this.#runtime.log.read(this.#caller.tenantId, this.#runId, range);
      if (events.length === 0) throw new Error(`The log of the run ${this.#runId} ends before its head`);
      for (const event of events) {
        this.#seq = event.seq;
        if (event.type.startsWith('model.')) this.#lastRequest = event.seq;
        yield { kind: 'event', event: viewEvent(event) };
        yield* this.#flushText();
      }
    }
    return outcome.safeParse(status).success;
  }

  /** Text goes out after its request and before the response, without a gap or a repeat. */
  *#flushText(): Generator<StreamItem> {
    for (let hint = this.#texts[0]; hint && hint.seq <= this.#seq; hint = this.#texts[0]) {
      this.#texts.shift();
      const { seq, offset, text } = hint;
      const length = this.#written.seq === seq ? this.#written.length : 0;
      if (seq < this.#lastRequest || offset > length || offset + text.length <= length) continue;
      this.#written = { seq, length: offset + text.length };
      yield { kind: 'text', delta: { type: 'text.delta', requestSeq: seq, text: text.slice(length - offset) } };
    }
  }
}

/** A run's events after `after`, as they are committed, until the run has ended. It throws at once for an unknown run. */
export async function followRun(
  runtime: Runtime,
  caller: Caller,
  runId: string,
  after: number,
  signal: AbortSignal,
): Promise<AsyncIterable<StreamItem>> {
  await readRunRow(runtime, caller, runId);
  return new Follower(runtime, caller, runId, after).follow(signal);
}
