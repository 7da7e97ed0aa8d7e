import { appendFileSync, readFileSync } from 'node:fs';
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
  readonly #file: string;
  readonly #postings: Posting[];

  constructor(file: string) {
    const lines = readFileSync(file, { encoding: 'utf8', flag: 'a+' }).split('\n');
    this.#file = file;
    this.#postings = lines.filter(Boolean).map((line) => JSON.parse(line) as Posting);
  }

  entries(runId: string): Entry[] {
    return [...LEDGER, ...this.#postings.filter((posting) => posting.runId === runId).map(({ entry }) => entry)];
  }

  /** Gives nothing if there is no such entry. It is synchronous, so that a repeat cannot overtake the first send. */
  correct(runId: string, idempotencyKey: string, { entryId, amount, memo }: Correction): Entry | undefined {
    const earlier = this.#postings.find((posting) => posting.idempotencyKey === idempotencyKey);
    if (earlier) return earlier.entry;
    const entries = this.entries(runId);
    const wrong = entries.find(({ id }) => id === entryId);
    if (!wrong) return undefined;
    const posting = {
      runId,
      idempotencyKey,
      entry: { ...wrong, id: `L-${FIRST_FREE_ID + entries.length - LEDGER.length}`, amount, memo },
    };
    appendFileSync(this.#file, `${JSON.stringify(posting)}\n`, { flush: true });
    this.#postings.push(posting);
    return posting.entry;
  }
}
