import { Journal } from '@keelson/stage';
import { LEDGER, type Entry } from './records.ts';

const FIRST_FREE_ID = 108;

export interface Correction {
  entryId: string;
  amount: number;
  memo: string;
}

interface Posting {
  runId: string;
  idempotencyKey: string;
  entry: Entry;
}

/** Each run has its own copy of the ledger, so that the demo can be tried again and again. */
export class Ledger {
  readonly #postings: Journal<Posting>;

  constructor(file: string) {
    this.#postings = new Journal(file);
  }

  entries(runId: string): Entry[] {
    return [...LEDGER, ...this.#postings.lines.filter((posting) => posting.runId === runId).map(({ entry }) => entry)];
  }

  /** Gives nothing if there is no such entry. */
  correct(runId: string, idempotencyKey: string, { entryId, amount, memo }: Correction): Entry | undefined {
    const earlier = this.#postings.lines.find((posting) => posting.idempotencyKey === idempotencyKey);
    if (earlier) return earlier.entry;
    const entries = this.entries(runId);
    const wrong = entries.find(({ id }) => id === entryId);
    if (!wrong) return undefined;
    const posting = {
      runId,
      idempotencyKey,
      entry: { ...wrong, id: `L-${FIRST_FREE_ID + entries.length - LEDGER.length}`, amount, memo },
    };
    return this.#postings.add(posting).entry;
  }
}
