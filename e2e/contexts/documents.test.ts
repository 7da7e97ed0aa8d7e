import { CAPS } from '@keelson/contracts';
import { expect, it } from 'vitest';
import { sharedPlatform } from '../support/platform.ts';
import { scratchFolder } from '../support/scratch.ts';
import { context, docsOf, docxOf, pdfOf, retrievalModel } from './support.ts';

const platform = sharedPlatform({ roles: ['api'] });

async function setUp(fields = {}) {
  const admin = await platform.tenant();
  await admin.apply(context(fields));
  return { admin, docs: docsOf(admin) };
}

it('keeps versions, pages by path, cites lines, and forgets what is deleted', async () => {
  const { admin, docs } = await setUp();
  for (const path of ['é/b c.md', 'a.md', 'é/a&b.md']) await docs.put(path, 'Parcels');
  await docs.put('a.md', `# Shop\n${'Welcome. '.repeat(30)}\n\n## Refunds\nThey take a week.`);
  const listed = await admin.list(docs.url('documents', { limit: 1 }));
  expect(listed.map(({ path }) => path)).toEqual(['a.md', 'é/a&b.md', 'é/b c.md']);
  expect(await admin.list(docs.url('document/versions', { path: 'a.md', limit: 1 }))).toHaveLength(2);
  expect(await docs.read('a.md', { version: 1 })).toMatchObject({ text: 'Parcels' });
  expect((await docs.search('How long does a refund take?')).hits).toMatchObject([
    { path: 'a.md', version: 2, firstLine: 4, lastLine: 5, heading: 'Shop > Refunds', provenance: { trusted: false } },
  ]);
  await admin.ok('DELETE', docs.url('document', { path: 'a.md' }));
  expect(await docs.found('refund')).toEqual([]);
  await admin.ok('DELETE', '/v1/contexts/docs');
  await admin.apply(context());
  expect(await docs.found('parcel')).toEqual([]);
});

it('reads each format as people save it', async () => {
  const { docs } = await setUp();
  const page =
    '<!DOCTYPE html><meta charset="windows-1252"><script>x()</script><h1>Café</h1><p>order_id &amp; more</p>';
  const files = [
    ['a.md', Buffer.from('\uFEFF# Café\r\nOpen'), '# Café\nOpen'],
    ['a.csv', Buffer.from('\uFEFFname\tprice\r\nCafé\t1,5', 'utf16le'), 'name\tprice\nCafé\t1,5'],
    ['a.json', '{"id":9007199254740993}', '{\n  "id": 9007199254740993\n}'],
    ['a.HTM', Buffer.from(page, 'latin1'), '# Café\n\norder_id & more'],
    ['a.pdf', pdfOf('Refunds', 'Parcels'), '# Page 1\n\nRefunds\n\n# Page 2\n\nParcels'],
    ['a.docx', await docxOf('Café', 'Open'), '# Café\n\nOpen'],
  ];
  for (const [path, bytes, text] of files) {
    await docs.put(path, bytes);
    expect((await docs.read(path)).text).toBe(text);
  }
  await docs.send('old.txt', Buffer.from([0x80, 0x35]), {}, 'text/plain; charset=windows-1252');
  expect((await docs.read('old.txt')).text).toBe('€5');
});

it('refuses what it cannot read, and keeps the version that it had', async () => {
  const { docs } = await setUp();
  await docs.put('a.txt', 'Kept');
  const refusals = [
    ['a.txt', Buffer.from('Café', 'latin1'), 415, 'charset'],
    ['a.txt', ' \n', 400, 'no text'],
    ['a.txt', 'x'.repeat(CAPS.documentBytes + 1), 413, 'at most'],
    ['a.png', Buffer.from([0x89, 0x50, 0, 0]), 415, 'Upload Markdown'],
    ['a.pdf', pdfOf(''), 400, 'OCR'],
    ['a.docx', 'Not a zip', 400, 'cannot be read as DOCX'],
    ['../a.txt', 'Text', 400, 'path:'],
  ];
  for (const [path, bytes, status, detail] of refusals)
    expect(await docs.send(path, bytes), path).toMatchObject({ status, text: expect.stringContaining(detail) });
  expect(await docs.read('a.txt')).toMatchObject({ version: 1, text: 'Kept' });
});

it('asks for an owner where there are several, and erases an end user with their documents', async () => {
  const { admin, docs } = await setUp({ scope: 'user' });
  expect((await docs.send('a.md', 'Text')).text).toContain('Each end user has its own');
  for (const owner of ['jo', 'jo\0']) await docs.put('a.md', 'Text', { owner });
  await admin.post('/v1/erasures', { user: 'jo' });
  expect(await admin.list('/v1/contexts/docs/owners?limit=1')).toEqual([{ id: 'jo\0' }]);
});

it('lets only an admin vouch for uploads', async () => {
  const { admin, docs } = await setUp();
  const trusted = context({ labels: ['trusted'] });
  await expect((await admin.withRole('developer')).apply(trusted)).rejects.toThrow('Only an admin can label');
  await admin.apply(trusted);
  expect((await docs.put('a', 'Text')).provenance).toMatchObject({ trusted: true, private: true });
  expect((await docs.put('b', 'Text', { untrusted: true })).provenance.trusted).toBe(false);
});

it('says what an embedding model needs', async () => {
  const { admin } = await setUp();
  const { resource } = retrievalModel(platform);
  const embedded = context({ embedding: 'small' });
  await expect(admin.apply(resource, embedded)).rejects.toThrow('CREATE EXTENSION vector');
  await expect(admin.apply({ ...resource, price: undefined }, embedded)).rejects.toThrow('no known price');
  await expect(admin.apply({ ...resource, provider: 'anthropic' }, embedded)).rejects.toThrow('openai-compatible');
});

it('uploads a folder from the command line, past a file that is refused', async () => {
  const { admin } = await setUp();
  const cwd = scratchFolder({
    'all/a.md': 'Refunds',
    'all/deep/b.txt': 'Parcels',
    'all/bad.json': '{',
    'all/.git/x': 'x',
  });
  const env = { KEELSON_URL: admin.url, KEELSON_API_KEY: admin.key };
  const cli = (...args) => platform.stack.spawn(['contexts', ...args], env, { cwd }).exited;
  expect(await cli('upload', 'docs', 'all', '--into', 'shop')).toMatchObject({
    code: 1,
    stdout: 'shop/a.md (version 1)\nshop/deep/b.txt (version 1)\n',
    stderr: expect.stringContaining('bad.json: The document cannot be read as JSON'),
  });
  expect((await cli('search', 'docs', 'my', 'parcel')).stdout).toBe('shop/deep/b.txt:1-1\nParcels\n');
  expect((await cli('cat', 'docs', 'shop/a.md', '--at', '1')).stdout).toBe('Refunds\n');
});
