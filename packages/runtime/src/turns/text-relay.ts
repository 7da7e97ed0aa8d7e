import { boundaryAt } from '@keelson/engine';
import type { Hints } from '../runs/hints.ts';

/** Six bytes for each, when all need escaping, still fit one notification. */
const PIECE_LENGTH = 1000;

/** Passes the text of one model attempt on to whoever streams the run, from its start even if they join late. */
export class TextRelay {
  readonly #hints: Hints;
  readonly #runId: string;
  readonly #seq: number;
  #text = '';

  constructor(hints: Hints, runId: string, seq: number) {
    this.#hints = hints;
    this.#runId = runId;
    this.#seq = seq;
  }

  readonly add = (delta: string): void => {
    if (this.#hints.isWatched(this.#runId)) this.#publish(this.#text.length, delta);
    this.#text += delta;
  };

  repeat(): void {
    this.#publish(0, this.#text);
  }

  #publish(offset: number, text: string): void {
    for (let from = 0, to = 0; from < text.length; from = to) {
      to = boundaryAt(text, from + PIECE_LENGTH);
      this.#hints.publish({
        kind: 'text',
        about: this.#runId,
        seq: this.#seq,
        offset: offset + from,
        text: text.slice(from, to),
      });
    }
  }
}
