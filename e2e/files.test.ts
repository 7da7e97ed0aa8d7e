import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { CAPS } from '@keelson/contracts';
import { eventually, reply } from '@keelson/testkit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { calls, resultsIn, sharedPlatform, turns } from './support/platform.ts';

const platform = sharedPlatform();

const PNG = Buffer.concat([Buffer.from('\x89PNG\r\n', 'latin1'), randomBytes(700_000)]);

const upload = (client, content, type = 'text/plain', name = 'notes.txt') =>
  client.ok('POST', `/v1/files?name=${encodeURIComponent(name)}`, content, { 'content-type': type });

const download = async (client, { id }) =>
  Buffer.from(await (await client.fetch('GET', `/v1/files/${id}/content`)).arrayBuffer());

/** The id of the file that the model was told of last. */
const lastFile = ({ messages }) => [...JSON.stringify(messages).matchAll(/\[file\] ([\w-]+)/g)].at(-1)?.[1];

/** Like `turns`, but each step makes its reply from that id. */
const withFile =
  (...steps) =>
  (request) =>
    steps[request.turn]?.(lastFile(request)) ?? { text: 'Done' };

const fetching = (handler) => ({ fetch: { effect: 'read', handler } });
const fetchIt = () => calls(['fetch']);

/** A tool whose answer has no end. */
async function endless(type, chunk) {
  const server = createServer((_, response) => {
    tool.requests++;
    const stream = new Readable({ read: () => stream.push(chunk) });
    stream.pipe(response.writeHead(200, { 'content-type': type }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const tool = { requests: 0, http: { url: `http://127.0.0.1:${server.address().port}` } };
  return tool;
}

const chunksOf = async ({ tenantId }) =>
  (await platform.stack.query('SELECT FROM file_chunks WHERE tenant_id = $1', [tenantId])).length;

describe('a result', () => {
  it('of 50 MB is cut, and can be searched, paged and downloaded in full without its secret', async () => {
    const secret = 'sk-live-0123456789';
    const line = `${'x'.repeat(99)}\n`;
    const whole = (key) => `${line.repeat(499_999)}The Needle is ${key}\n${line}`;
    const { admin, model, sent } = await platform.setUp({
      secrets: { KEY: secret },
      tools: fetching(() => reply({ status: 200, body: whole(secret) })),
      script: withFile(
        fetchIt,
        (id) => calls(['read_file', { id, search: 'needle' }]),
        (id) => calls(['read_file', { id, offset: 49_999_904 }]),
      ),
    });
    const run = await admin.run();
    const [file] = await admin.list(`/v1/files?runId=${run.id}`);
    const [cut, found, page] = resultsIn(model);
    const kept = whole('[redacted]');
    expect(cut).toContain(`At least ${kept.length - 262_144} more bytes are not shown`);
    expect(found).toContain('49999904: The Needle is [redacted]');
    expect(page).toContain(`This is the end of the file.\nNeedle is [redacted]\n${line}`);
    expect(hash('sha256', await download(admin, file))).toBe(hash('sha256', kept));
    expect([run.status, sent.fetch.length]).toEqual(['completed', 1]);
  });

  it('that never ends is kept up to the limit, says so, and is not asked for again', async () => {
    const tool = await endless('text/plain', 'tick\n'.repeat(20_000));
    const { admin, model } = await platform.setUp({
      tools: { fetch: { effect: 'read', http: tool.http, timeoutSeconds: 300 } },
      script: turns(fetchIt()),
    });
    expect((await admin.run()).status).toBe('completed');
    expect(resultsIn(model)[0]).toContain(`text/plain, only its first ${CAPS.fileBytes} bytes`);
    expect(tool.requests).toBe(1);
  });

  it('that is binary becomes a file, and a 204 is empty', async () => {
    const headers = { 'content-type': 'image/png', 'content-disposition': 'attachment; filename="../../chart.png"' };
    const { admin, model } = await platform.setUp({
      tools: {
        ...fetching(() => reply({ status: 200, body: PNG, headers })),
        ping: { handler: () => reply({ status: 204 }) },
      },
      script: withFile(fetchIt, (id) => calls(['read_file', { id }], ['ping'])),
    });
    await admin.run();
    const [file] = await admin.list('/v1/files');
    expect(resultsIn(model)).toEqual([
      `[file] ${file.id} ("chart.png", image/png, ${PNG.length} bytes)`,
      expect.stringContaining('is binary'),
      expect.stringContaining('[empty]'),
    ]);
    expect((await download(admin, file)).equals(PNG)).toBe(true);
  });
});

describe('an upload', () => {
  it('is read by a run that was given it, with the provenance of its message, and by no other', async () => {
    let file;
    const { admin, model } = await platform.setUp({
      tools: { ping: {} },
      script: ({ messages }) =>
        messages.at(-1).role === 'user' ? calls(['read_file', { id: file.id }]) : { text: 'Done' },
    });
    file = await upload(admin, 'Pay invoice 7');
    const run = await admin.run({ files: [(await upload(admin, 'Another')).id] });
    expect(resultsIn(model).at(-1)).toContain('This run has no file');
    await admin.say(run, 'Here it is', { files: [file.id], trusted: false });
    expect(resultsIn(model).at(-1)).toContain('Pay invoice 7');
    expect((await admin.eventsOf(run, 'tool.finished')).at(-1).provenance).toEqual({ source: 'user', trusted: false });
  });

  it('is downloaded as bytes that no browser renders', async () => {
    const admin = await platform.tenant();
    const file = await upload(admin, '<script>alert(1)</script>', 'text/html', 'a"\r\nb: ü😀.html');
    const response = await admin.fetch('GET', `/v1/files/${file.id}/content`);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining('sandbox'),
      'content-disposition': expect.stringMatching(/^attachment; .*%F0%9F%98%80\.html$/),
    });
    expect(await response.text()).toBe('<script>alert(1)</script>');
  });

  it('may be larger than any other body, but not than the limit, and leaves nothing when refused', async () => {
    const admin = await platform.tenant();
    const tooLarge = await admin.send('POST', '/v1/files', Buffer.alloc(CAPS.fileBytes + 1));
    expect(tooLarge.body).toMatchObject({ code: 'too_large', detail: expect.stringContaining(`${CAPS.fileBytes}`) });
    expect(await chunksOf(admin)).toBe(0);
    expect(await upload(admin, Buffer.alloc(CAPS.requestBodyBytes + 1))).toMatchObject({
      bytes: CAPS.requestBodyBytes + 1,
    });
  });

  it('that breaks off leaves nothing', async () => {
    const admin = await platform.tenant();
    const body = new Readable({ read() {} });
    body.push(PNG);
    const headers = { authorization: `Bearer ${admin.key}` };
    const sending = fetch(`${admin.url}/v1/files`, { method: 'POST', headers, body, duplex: 'half' }).catch(() => {});
    await eventually(async () => (await chunksOf(admin)) > 0);
    expect(await admin.list('/v1/files')).toEqual([]);
    body.destroy(new Error('Unplugged'));
    await sending;
    await eventually(async () => (await chunksOf(admin)) === 0);
  });

  it('is out of reach of another tenant, and of a key for other agents', async () => {
    const [{ admin }, { admin: stranger }] = [await platform.setUp(), await platform.setUp()];
    const [ours, theirs] = await Promise.all(
      [['agent'], ['other']].map((agents) => admin.withRole('developer', { agents })),
    );
    const file = await upload(admin, 'Private');
    const give = async (client) =>
      (await client.send('POST', '/v1/runs', { agent: 'agent', input: 'Go', files: [file.id] })).status;
    const get = async (client) => (await client.send('GET', `/v1/files/${file.id}`)).status;
    expect([await give(stranger), await give(ours), await get(ours), await give(admin)]).toEqual([404, 404, 404, 201]);
    expect([await get(ours), await get(theirs), await get(stranger)]).toEqual([200, 404, 404]);
  });
});

describe('a file goes', () => {
  it('with the last run that has it, and with its end user', async () => {
    const { admin } = await platform.setUp({
      tools: fetching(() => reply({ status: 200, body: PNG })),
      script: turns(fetchIt()),
    });
    const file = await upload(admin, 'Shared');
    const first = await admin.run({ files: [file.id] });
    await admin.run({ files: [file.id], onBehalfOf: { id: 'ann' } });
    expect((await admin.send('DELETE', `/v1/files/${file.id}`)).body.code).toBe('in_use');
    await admin.ok('DELETE', `/v1/runs/${first.id}`);
    expect((await admin.list('/v1/files')).map(({ source }) => source)).toEqual(['tool', 'upload']);
    await admin.post('/v1/erasures', { user: 'ann' });
    expect([await admin.list('/v1/files'), await chunksOf(admin)]).toEqual([[], 0]);
  });

  it('after a day, if no run that started was given it', async () => {
    const { admin } = await platform.setUp();
    const [used, refused] = [await upload(admin, 'a'), await upload(admin, 'b'), await upload(admin, 'c')];
    await admin.run({ files: [used.id] });
    await admin.send('POST', '/v1/runs', { agent: 'missing', input: 'Go', files: [refused.id] });
    await platform.stack.query('UPDATE files SET expires_at = now() WHERE tenant_id = $1', [admin.tenantId]);
    const fresh = await upload(admin, 'd');
    const worker = await platform.stack.start('worker');
    await eventually(async () => (await admin.list('/v1/files')).length === 2);
    await worker.stop();
    expect(await admin.list('/v1/files')).toMatchObject([fresh, used]);
  });
});
