import { randomUUID } from 'node:crypto';
import { Database, migrate } from '@keelson/store';
import { createDatabase, MIGRATIONS } from '@keelson/testkit';
import fc from 'fast-check';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { chunksOf } from './chunking.ts';
import { listOwners, removeCollections } from './collection.ts';
import { forgetExpiredDocuments, removeDocumentsOfRuns, removeDocumentsOfUser } from './forget.ts';
import { grepDocuments } from './grep.ts';
import { listDocuments, listVersions, readDocument } from './read.ts';
import { searchDocuments } from './search.ts';
import { putDocument, removeDocument } from './write.ts';

let server, database;

beforeAll(async () => {
  server = await createDatabase();
  await migrate(server.url, MIGRATIONS);
  database = await Database.open(server.url, pino({ level: 'silent' }));
});

afterAll(async () => {
  await database.close();
  await server.drop();
});

const SHARED = { name: 'notes', owner: { scope: 'tenant' } };
const ofUser = (id) => ({ name: 'notes', owner: { scope: 'user', id } });

async function newTenant() {
  const id = randomUUID();
  const use = (operation, ...args) => database.inTenant(id, (tables) => operation(tables, ...args));
  await use((tables) => tables.tenant.create({ data: { id, name: 'Test' } }));
  const provenance = { source: 'user', trusted: true };
  return {
    use,
    put: (path, text, { into = SHARED, ...more } = {}) =>
      use(putDocument, into, { path, text, provenance, author: 'test', ...more }),
    found: async (query, collection = SHARED) =>
      (await use(searchDocuments, [collection], { query, limit: 5 })).map((hit) => hit.document.path),
    grep: (pattern, more) => grepDocuments(database, id, SHARED, { pattern, limit: 5, ...more }),
    words: async () => (await use((tables) => tables.$queryRaw`SELECT word FROM word_counts`)).map(({ word }) => word),
  };
}

describe('documents', () => {
  it('keeps each version, and searches only the current one', async () => {
    const { use, put, found } = await newTenant();
    await put('a.md', 'Refunds take a week', { metadata: { id: 9007199254740993n } });
    await put('a.md', 'Parcels take a day');
    expect(await put('a.md', 'Parcels take a day')).toMatchObject({ version: 2 });
    expect(await use(readDocument, SHARED, 'a.md', 1)).toMatchObject({ metadata: { id: 9007199254740993n } });
    expect(await use(listVersions, SHARED, 'a.md', { limit: 9 })).toMatchObject([{ version: 2 }, { version: 1 }]);
    expect([await found('refund'), await found('the parcel')]).toEqual([[], ['a.md']]);
  });

  it('numbers the versions of writers who come at once', async () => {
    const { put } = await newTenant();
    const heads = await Promise.all([1, 2, 3, 4, 5].map((number) => put('a', `text ${number}`)));
    expect(new Set(heads.map(({ version }) => version))).toEqual(new Set([1, 2, 3, 4, 5]));
  });

  it('stores any text, and refuses a path that is none', async () => {
    const { use, put, found } = await newTenant();
    await put('cafe\u0301.md', 'a\0b \ud83d ÜBER <script> 退款政策\r\nend');
    expect((await use(readDocument, SHARED, 'café.md')).text).toBe('a\uFFFDb \uFFFD ÜBER <script> 退款政策\nend');
    for (const query of ['über', 'script', '退款', "end') & !\0"]) expect(await found(query)).toEqual(['café.md']);
    for (const path of ['', '/a', 'a//b', '../a', 'a\nb', 'a\0']) await expect(put(path, '')).rejects.toThrow('path:');
  });

  it('ranks a rare word above a common one, and more words above fewer, in a large collection', async () => {
    const { put, found } = await newTenant();
    const sections = (words) => `# Part\n${`${words} `.repeat(40)}\n`.repeat(1100);
    await put('orders', sections('order'));
    await put('parcels', sections('parcel'));
    await put('both', 'order parcel');
    await put('rare', 'zebra');
    expect((await found('zebra order'))[0]).toBe('rare');
    expect((await found('order parcel'))[0]).toBe('both');
  });

  it('keeps tenants and owners apart', async () => {
    const [one, other] = [await newTenant(), await newTenant()];
    await one.put('a', 'secret', { into: ofUser('john-doe') });
    expect(await one.found('secret', ofUser('john-doe'))).toEqual(['a']);
    expect(await one.found('secret', ofUser('john_doe'))).toEqual([]);
    expect(await other.found('secret', ofUser('john-doe'))).toEqual([]);
    expect(await one.use(listOwners, 'notes', { scope: 'user', limit: 9 })).toEqual(['john-doe']);
  });

  it('greps by line under a prefix, and says when there is more', async () => {
    const { put, grep } = await newTenant();
    await put('a_/x', `one\nOrder 12\n${'a'.repeat(50_000)} order 34`);
    await put('ab/x', 'order 56');
    expect((await grep('order \\d+', { prefix: 'a_' })).matches).toMatchObject([{ line: 2 }, { line: 3 }]);
    expect(await grep('order', { limit: 2 })).toMatchObject({ stoppedIn: { path: 'ab/x' } });
    expect((await grep('(a+)+b')).matches).toEqual([]);
    for (const pattern of ['(', 'a{1000}']) await expect(grep(pattern)).rejects.toThrow('pattern:');
  });

  it('falls back to the version before the one that an erased run wrote', async () => {
    const { use, put, found, words } = await newTenant();
    const runId = randomUUID();
    await put('a', 'apple');
    await put('a', 'banana', { runId });
    await put('a', 'cherry', { into: { name: 'notes', owner: { scope: 'run', id: runId } } });
    await put('a', 'damson', { into: ofUser('jo') });
    await use(removeDocumentsOfRuns, [runId]);
    await use(removeDocumentsOfUser, '"jo"');
    expect(await found('apple')).toEqual(['a']);
    expect(await words()).toEqual(['appl']);
  });

  it('leaves no word behind of what expired or was removed', async () => {
    const { use, put, found, words } = await newTenant();
    await put('a', 'apple', { expiresAt: new Date(Date.now() - 60_000) });
    await put('b', 'banana');
    await put('a', 'cherry', { into: { ...SHARED, name: 'other' } });
    expect(await found('apple')).toEqual([]);
    expect(await use(listDocuments, SHARED, { limit: 9 })).toMatchObject([{ path: 'b' }]);
    await forgetExpiredDocuments({ database });
    await use(removeCollections, 'other');
    expect([await use(removeDocument, SHARED, 'b'), await use(removeDocument, SHARED, 'b')]).toEqual([true, false]);
    expect(await words()).toEqual([]);
  });
});

it('cuts any text into bounded chunks that lose nothing and cite their lines', () => {
  const piece = fc.constantFrom('\n', '\n\n', '# Title\n', '```\n', 'word ', '😀'.repeat(499), 'x'.repeat(701));
  const property = fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
    const text = pieces.join('');
    const chunks = chunksOf(text);
    expect(chunks.flatMap((chunk) => chunk.text.split(/\s/)).join('')).toBe(text.replace(/\s/g, ''));
    for (const chunk of chunks) {
      expect(chunk.text.length <= 1500 && chunk.text.isWellFormed()).toBe(true);
      expect(
        text
          .split('\n')
          .slice(chunk.firstLine - 1, chunk.lastLine)
          .join('\n'),
      ).toContain(chunk.text);
    }
  });
  fc.assert(property, { seed: 1 });
});
