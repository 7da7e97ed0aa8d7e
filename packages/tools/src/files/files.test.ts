import { CAPS } from '@keelson/contracts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MemoryFiles } from '../../test/memory-files.ts';
import { contentOf, FileReader } from '../index.ts';

const SECRET = 'sk-live-0123456789';
const call = { tenantId: 'acme', runId: 'run', tool: { maxResultBytes: 256 } };

async function* breakingAfter(text: string | Buffer) {
  yield Buffer.from(text);
  throw new Error('broken');
}

describe('content', () => {
  const store = new MemoryFiles();
  const keep = (body, mediaType = 'text/plain', more = {}) =>
    contentOf({ body, mediaType }, { call, hidden: [SECRET], store, ...more });

  it('that is long in another charset is kept as UTF-8, without its secret', async () => {
    const text = `${'é'.repeat(300)}${SECRET}`;
    const { files, omittedBytes } = await keep(Buffer.from(text, 'utf16le'), 'text/csv; charset=UTF-16LE');
    expect([files[0].mediaType, omittedBytes]).toEqual(['text/csv; charset=utf-8', 610 - 256]);
    expect(store.contentOf(files[0]).toString()).toBe(text.replace(SECRET, '[redacted]'));
  });

  it('that is binary keeps its length around a secret', async () => {
    const { files } = await keep(Buffer.from(`\0${SECRET}\0`), 'application/pdf');
    expect(store.contentOf(files[0]).toString()).toBe(`\0${'*'.repeat(SECRET.length)}\0`);
  });

  it('that breaks off is kept in part if it is text, and not at all if it is binary', async () => {
    expect(await keep(breakingAfter('x'.repeat(1000)))).toMatchObject({
      text: 'x'.repeat(256),
      files: [{ partial: true }],
    });
    await expect(keep(breakingAfter(Buffer.alloc(1000)), 'image/png')).rejects.toThrow('broken');
  });

  it('that is binary and endless is given up on', async () => {
    let hasEnded = false;
    async function* endless() {
      try {
        for (const chunk = Buffer.alloc(1 << 20); ;) yield chunk;
      } finally {
        hasEnded = true;
      }
    }
    expect(await keep(endless(), 'video/mp4', { hidden: [] })).toEqual({
      text: expect.stringContaining(`over ${CAPS.fileBytes} bytes`),
    });
    expect(hasEnded).toBe(true);
  });

  it('is still shown in part when the store fails', async () => {
    const failing = { write: () => Promise.reject(new Error('full')) };
    expect(await keep('x'.repeat(1000), '', { store: failing })).toEqual({
      text: 'x'.repeat(256),
      omittedBytes: expect.any(Number),
    });
  });
});

describe('read_file', () => {
  async function readerOf(content, { mediaType = 'text/plain', chunkBytes = 1000 } = {}) {
    const store = new MemoryFiles(chunkBytes);
    const known = await store.known(content, mediaType);
    const given = { ...call, files: new Map([known]), secrets: new Map([['KEY', SECRET]]) };
    return async (args = {}) => (await new FileReader(store).send({ ...given, args: { id: known[0], ...args } })).text;
  }

  it.each([
    ['text/plain', 'utf8'],
    ['text/plain; charset=utf-16le', 'utf16le'],
  ])('pages through %s without losing or splitting a character', async (mediaType, encoding) => {
    const text = `a${'😀é\n'.repeat(12_000)}`;
    const read = await readerOf(Buffer.from(text, encoding), { mediaType });
    let seen = '';
    for (let offset = 0; offset !== undefined;) {
      const [, heading, page] = /^(.*)\n([^]*)$/.exec(await read({ offset }));
      seen += page;
      offset = heading.match(/from offset (\d+)/)?.map(Number)[1];
    }
    expect(seen).toBe(text);
    expect(await read({ offset: 10n ** 30n })).toContain('There is nothing');
  });

  it('finds every match, wherever the chunks end', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom('N.é', 'n.é', 'n.', 'nxé', '\n', 'x'.repeat(150)), { maxLength: 20, size: 'max' }),
        fc.integer({ min: 1, max: 400 }),
        async (words, chunkBytes) => {
          const text = words.join('');
          const found = await (await readerOf(text, { chunkBytes }))({ search: 'N.é' });
          const expected = [...text.matchAll(/n\.é/gi)].map(({ index }) => Buffer.byteLength(text.slice(0, index)));
          expect(
            found
              .split('\n')
              .slice(1)
              .map((line) => parseInt(line)),
          ).toEqual(expected);
        },
      ),
      { seed: 1, numRuns: 100 },
    ));

  it('says where more matches start', async () => {
    const read = await readerOf('row\n'.repeat(25));
    expect(await read({ search: 'row' })).toContain('more from offset 80.');
    expect(await read({ search: 'row', offset: 80 })).toMatch(/: 5\. There are no more\.\n80: row\n/);
  });

  it('gives no part of a secret in an upload, by page or by search', async () => {
    const read = await readerOf(`key=${SECRET};`, { chunkBytes: 5 });
    expect(await read({ offset: 12 })).toMatch(/\n\*{10};$/);
    expect(await read({ search: 'sk-live' })).toContain(': 0.');
  });
});
