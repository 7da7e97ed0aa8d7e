import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { linkText } from '@keelson/contracts';
import { beforeAll, expect, it } from 'vitest';
import { Client } from './support/client.ts';
import { calls, sharedPlatform, turns } from './support/platform.ts';
import { scratchFolder } from './support/scratch.ts';

const platform = sharedPlatform();

const AWKWARD = 'nul \u0000, lone \ud800, breaks \u2028 \r\n, é 🙂';

const online = ({ url, key }, ...args) =>
  platform.stack.cli(['log', ...args], { KEELSON_URL: url, KEELSON_API_KEY: key });
const offline = (input, ...args) =>
  platform.stack.cli(['log', 'verify', '-', ...args], { KEELSON_URL: 'none' }, { input });
const textOf = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');
const runMany = async (admin, count) =>
  (await Promise.all(Array.from({ length: count }, () => admin.run({ input: AWKWARD }))))
    .map(({ id }) => id)
    .toSorted();

async function exported(admin, query = '') {
  const text = await (await admin.fetch('GET', `/v1/log${query}`)).text();
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function findingsOf({ code, stdout }) {
  expect(code).toBe(1);
  return JSON.parse(stdout).findings.map(({ runId, seq, problem }) => [runId, seq, problem]);
}

const finding = (runId, seq, words) => [runId, seq, expect.stringContaining(words)];

function rechain(events) {
  let previous = events[0].runId;
  for (const event of events) event.hash = previous = hash('sha256', linkText(previous, event));
}

let admin, ids;

beforeAll(async () => {
  ({ admin } = await platform.setUp());
  ids = await runMany(admin, 9);
  await admin.ok('DELETE', `/v1/runs/${ids[8]}`);
});

it('exports the stored text, which verifies without a server however it is saved again', async () => {
  const file = join(scratchFolder(), 'log.jsonl');
  const { fingerprint } = await new Client(admin.url).get('/v1/log/key');
  expect(JSON.parse((await online(admin, 'export', '-o', file, '--json')).stdout)).toEqual({ file, fingerprint });
  const stored = await platform.stack.query('SELECT data FROM run_events WHERE run_id = $1 ORDER BY seq', [ids[0]]);
  const events = (await exported(admin, `?runId=${ids[0]}`)).filter(({ kind }) => kind === 'event');
  expect(events).toMatchObject(stored);

  const text = readFileSync(file, 'utf8');
  const plain = await offline(text);
  expect(plain).toMatchObject({ code: 0, stdout: expect.stringMatching(`${fingerprint}[^]*Only --key pins`) });
  writeFileSync(file, `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`);
  expect(await platform.stack.cli(['log', 'verify', file])).toMatchObject({ code: 0, stdout: plain.stdout });
  const pinned = JSON.parse((await offline(text, '--key', fingerprint, '--json')).stdout);
  expect(pinned).toMatchObject({ intact: true, pinned: true, runs: 9, erased: 1, unsealed: 0 });
  expect(findingsOf(await offline(text, '--key', '0'.repeat(64), '--json'))).toEqual([
    finding(null, null, 'another key'),
  ]);
});

it('names the run and seq of each change to a file', async () => {
  const lines = await exported(admin);
  const runs = ids.map((id) => lines.filter(({ runId }) => runId === id));
  const last = runs[0].length - 1;
  runs[0][2].data = '{}';
  runs[1].splice(1, 1);
  runs[2].splice(2, 2, runs[2][3], runs[2][2]);
  runs[3][2].data = '{}';
  rechain(runs[3].slice(0, -1));
  delete runs[4][last - 1].signature;
  runs[5].splice(last - 2, 2);
  runs[6] = [];
  runs[8][0].spend = '{}';
  expect(findingsOf(await offline(textOf([lines[0], ...runs.flat()]), '--json'))).toEqual([
    finding(ids[0], 3, 'altered'),
    finding(ids[1], 2, 'missing'),
    finding(ids[2], 3, 'out of order'),
    finding(ids[3], last, 'recomputed'),
    finding(ids[4], last, 'signature was removed'),
    finding(ids[5], last - 1, 'removed'),
    finding(ids[6], null, 'run is missing'),
    finding(ids[8], last, 'tombstone'),
    finding(null, null, 'cut short'),
  ]);
});

it("does not take one run's export for the tenant's", async () => {
  const [header, ...rest] = await exported(admin, `?runId=${ids[0]}`);
  const result = await offline(textOf([{ ...header, runId: null }, ...rest]), '--json');
  expect(findingsOf(result)).toEqual([finding(null, null, 'another export')]);
});

it('finds what was changed in the database', async () => {
  const { admin: own } = await platform.setUp();
  const [recomputed, shortened, emptied, whole] = await runMany(own, 4);
  const events = (await exported(own, `?runId=${recomputed}`)).slice(1, -2);
  events[2].data = '{}';
  rechain(events);
  const rewrite = `
    UPDATE run_commits SET
      events = array_to_string(($2::text[])[first_seq : last_seq], E'\\n'),
      hashes = decode(array_to_string(($3::text[])[first_seq : last_seq], ''), 'hex')
    WHERE run_id = $1`;
  const lines = events.map(({ type, data, signature }) => [type, data, signature].filter(Boolean).join('\t'));
  await platform.stack.query(rewrite, [recomputed, lines, events.map((event) => event.hash)]);
  await platform.stack.query('DELETE FROM run_commits WHERE (run_id = $1 AND first_seq > 3) OR run_id = $2', [
    shortened,
    emptied,
  ]);

  expect(findingsOf(await online(own, 'verify', '--json'))).toEqual([
    finding(recomputed, events.length, 'recomputed'),
    finding(shortened, 4, 'recorded head'),
    finding(emptied, 1, 'recorded head'),
  ]);
  expect((await online(own, 'verify', '--run', whole)).code).toBe(0);
});

it('verifies a log of several pages that has not ended', async () => {
  const { admin: own } = await platform.setUp({ script: turns(calls(['pay'])), tools: { pay: {} }, rules: [] });
  const run = await own.run();
  for (let sent = 0; sent < 100; sent++) await own.post(`/v1/runs/${run.id}/messages`, { content: 'More' });
  const report = JSON.parse((await online(own, 'verify', '--json')).stdout);
  const { length } = await own.events(run);
  expect(report).toMatchObject({ intact: true, events: length, unsealed: length });
});

it("keeps a tenant's log from others, and refuses what is no export", async () => {
  const other = await platform.tenant();
  expect((await exported(other)).map(({ kind }) => kind)).toEqual(['export', 'manifest']);
  for (const id of [ids[0], 'x']) expect((await other.send('GET', `/v1/log?runId=${id}`)).status).toBe(404);
  expect(await online(other, 'export', '--run', ids[0])).toMatchObject({
    code: 1,
    stderr: 'error: There is no such run\n',
  });
  expect(await offline('{}')).toMatchObject({ code: 1, stderr: expect.stringContaining('keelson log export') });
});
