import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { maskBytes, redact, redactBytes } from './index.ts';

const SECRETS = ['sk/live+é42', 'é42-and-more', 'p/w'];

const texts = fc
  .array(fc.constantFrom(...SECRETS, 'sk%2Flive%2B%C3%A942', 'sk/live+', '-and-more', ' ', '😀', 'x'.repeat(90)))
  .map((words) => words.join(''));

function chunked(whole: string, size: number) {
  const bytes = Buffer.from(whole);
  return Readable.from(
    Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) => bytes.subarray(at * size, (at + 1) * size)),
  );
}

describe('a stream', () => {
  it('is redacted as its whole text would be, wherever its chunks end', () =>
    fc.assert(
      fc.asyncProperty(texts, fc.integer({ min: 1, max: 100 }), async (whole, size) => {
        expect(await text(redactBytes(chunked(whole, size), SECRETS))).toBe(redact(whole, SECRETS));
      }),
      { seed: 1, numRuns: 200 },
    ));

  it.each([1, 7, 100])('is masked in chunks of %i without a byte moving', async (size) => {
    expect(await text(maskBytes(chunked('a sk/live+é42 p/w', size), SECRETS))).toBe('a ************ p/w');
  });

  it('that breaks off inside a secret gives out none of it', async () => {
    async function* breaking() {
      yield Buffer.from(`${'x'.repeat(200)}sk/live`);
      throw new Error('broken');
    }
    let seen = '';
    await expect(async () => {
      for await (const chunk of redactBytes(breaking(), SECRETS)) seen += chunk.toString();
    }).rejects.toThrow('broken');
    expect(seen).toMatch(/^x+$/);
  });
});
