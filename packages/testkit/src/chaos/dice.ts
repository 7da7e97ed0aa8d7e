import { hash } from 'node:crypto';

/**
 * Seeded choices. Each depends on the seed and on what it is for, and not on how many were made before it, so the
 * order in which things happen to real processes changes none of them.
 */
export class Dice {
  readonly #seed: string;

  constructor(seed: string) {
    this.#seed = seed;
  }

  for(...what: (string | number)[]): Dice {
    return new Dice([this.#seed, ...what].join('/'));
  }

  /** At least 0, and under 1. */
  get fraction(): number {
    return hash('sha256', this.#seed, 'buffer').readUInt32BE() / 2 ** 32;
  }

  /** A whole number; both ends are included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const places = new Map(items.map((item, index) => [item, this.for(index).fraction]));
    return items.toSorted((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
  }
}
