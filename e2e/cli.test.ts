import { parseJson } from '@keelson/contracts';
import { dropConnection, gate } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { calls, sharedPlatform, turns } from './support/platform.ts';
import { scratchFolder } from './support/scratch.ts';

const platform = sharedPlatform();

async function setUp(options = {}) {
  const given = await platform.setUp(options);
  const env = { KEELSON_URL: given.admin.url, KEELSON_API_KEY: given.admin.key };
  const spawn = (args, { env: more = {}, ...rest } = {}) => platform.stack.spawn(args, { ...env, ...more }, rest);
  const cli = (args, more = {}) => spawn(args, more).exited;
  const json = async (...args) => parseJson((await cli([...args, '--json'])).stdout);
  return { ...given, spawn, cli, json };
}

const HELD = { script: turns(calls(['pay', { amount: 5 }]), { text: 'Over' }), tools: { pay: {} }, rules: [] };
const BUDGET = 'kind: Budget\nname: cap\nperiod: day\nusd: 1\n';

describe('apply', () => {
  it('takes folders, files and standard input, and changes nothing in a dry run', async () => {
    const { cli } = await setUp();
    const cwd = scratchFolder({
      'all/deep/budget.yml': BUDGET,
      'all/notes.txt': 'Not a resource',
      'all/.hidden/other.yaml': 'Nor this',
      'agent.json': '{ "kind": "Agent", "name": "second", "model": "model" }',
    });
    const dry = await cli(['apply', 'all', '-f', 'agent.json', '--dry-run'], { cwd });
    expect(dry).toMatchObject({
      code: 0,
      stdout: 'Budget/cap    created  version 1\nAgent/second  created  version 1\n',
    });
    expect((await cli(['apply'], { input: BUDGET })).stdout).toContain('created');
    const again = await cli(['apply', '-', '--json'], { input: BUDGET });
    expect(JSON.parse(again.stdout).changes).toMatchObject([{ action: 'unchanged' }]);
  });

  it('names the file and line of each error and warning', async () => {
    const { cli } = await setUp();
    const cwd = scratchFolder({
      'wrong.yaml': `${BUDGET}---\nkind: Policy\nname: p\nrules:\n  - id: a\n    verdict: alow\n`,
      'odd.yaml': 'kind: Policy\nname: p\nagents: [nobody]\nrules: []\n',
      'broken.yaml': 'kind: Budget\nname: [\n',
    });
    const wrong = await cli(['apply', 'wrong.yaml'], { cwd });
    expect(wrong).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^error: wrong.yaml:10: Policy\/p: rules.*\n$/),
    });
    const asJson = await cli(['apply', 'wrong.yaml', '--json'], { cwd });
    expect(JSON.parse(asJson.stderr)).toMatchObject({
      code: 'invalid_resources',
      issues: [{ file: 'wrong.yaml', line: 10 }],
    });
    expect((await cli(['apply', 'odd.yaml'], { cwd })).stderr).toMatch(/^warning: odd.yaml:3: Policy\/p: agents\[0\]/);
    expect((await cli(['apply', 'broken.yaml'], { cwd })).stderr).toMatch(/^error: broken.yaml: .* line 3/);
    expect((await cli(['apply', 'none.yaml'], { cwd })).stderr).toBe(
      'error: none.yaml: There is no such file or folder\n',
    );
  });

  it('reads any line ending, and names what pasting left behind', async () => {
    const { cli } = await setUp();
    const apply = (input) => cli(['apply', '--dry-run'], { input });
    expect((await apply(`\ufeff${BUDGET.replaceAll('\n', '\r')}`)).code).toBe(0);
    expect((await apply(`\`\`\`yaml\n${BUDGET}\`\`\``)).stderr).toContain('Markdown fence');
    expect((await apply(`// The cap\n${BUDGET}`)).stderr).toContain('A comment starts with #');
    expect((await apply(BUDGET.replace(' ', '\u00a0'))).stderr).toContain('no-break space');
  });
});

it('secrets are set from standard input or a variable, listed and deleted', async () => {
  const { cli, json, admin } = await setUp({ script: turns(calls(['ping'])), tools: { ping: {} } });
  await cli(['secrets', 'set', 'PIPED'], { input: 'first\n' });
  await cli(['secrets', 'set', 'NAMED', '--from-env'], { env: { NAMED: 'second' } });
  await cli(['secrets', 'set', 'SPARE', '--from-env', 'OTHER'], { env: { OTHER: 'third' } });
  expect((await cli(['secrets', 'set', 'EMPTY'])).code).toBe(2);
  expect((await cli(['secrets', 'delete', 'SPARE'])).code).toBe(0);
  expect((await json('secrets', 'list')).map(({ name }) => name)).toEqual(['NAMED', 'PIPED']);

  const tool = platform.tool('ping', { http: { headers: { a: { secret: 'PIPED' }, b: { secret: 'NAMED' } } } });
  await admin.apply(tool.resource);
  await admin.run();
  expect(tool.calls[0].headers).toMatchObject({ a: 'first', b: 'second' });
});

describe('run', () => {
  it('streams the text once, and keeps calls and verdicts off stdout', async () => {
    const rest = gate();
    const { spawn } = await setUp({
      script: turns(calls(['pay', { n: 1 }], ['burn']), { text: ['Paid ', rest, 'in full'] }),
      tools: { pay: {}, burn: {} },
      rules: [
        { id: 'fine', tools: ['pay'], verdict: 'allow' },
        { id: 'never', tools: ['burn'], verdict: 'block' },
      ],
    });
    const program = spawn(['run', 'agent', 'Go']);
    await program.until(() => program.output.includes('Paid '));
    rest.open();
    const { code, stdout, stderr } = await program.exited;
    expect({ code, stdout }).toEqual({ code: 0, stdout: 'Paid in full\n' });
    expect(stderr).toContain('→ pay {"n":1} [allowed: fine]');
    expect(stderr).toContain('→ burn {} [blocked: never]');
  });

  it('passes on the user, metadata and limits, and is resumed with higher ones', async () => {
    const { cli, json } = await setUp({ script: turns(calls(['pay'])), tools: { pay: {} }, model: { stream: false } });
    const flags = ['--user', 'u1', '--metadata', 'a=b=c', '--max-turns', '1', '--json'];
    const { code, stdout } = await cli(['run', 'agent', '-', ...flags], { input: 'Go' });
    const run = JSON.parse(stdout);
    expect([code, run]).toMatchObject([12, { status: 'exhausted', onBehalfOf: { id: 'u1' }, metadata: { a: 'b=c' } }]);
    expect((await cli(['runs', 'show', run.id])).stdout).toContain(`runs resume ${run.id} --max-turns N`);
    expect(await cli(['runs', 'resume', run.id, '--max-turns', '5'])).toMatchObject({ code: 0, stdout: 'Done\n' });
    expect(await json('runs', 'list', '--user', 'u1', '--status', 'completed')).toMatchObject([{ id: run.id }]);
  });

  it('with --follow stays while someone else decides', async () => {
    const { spawn, admin } = await setUp(HELD);
    const program = spawn(['run', 'agent', 'Go', '--follow']);
    await program.until(() => program.output.includes('Deny:'));
    await admin.decide((await admin.list('/v1/approvals'))[0], 'approve');
    expect(await program.exited).toMatchObject({ code: 0, stdout: 'Over\n' });
  });

  it('lets nothing that a model, tool or user wrote act on the terminal', async () => {
    const nasty = 'a\u001b[2J\u009b\r\u202eb';
    const { cli, json } = await setUp({
      script: turns(calls(['look']), { text: nasty, ...calls(['pay', { to: `${nasty}\u200b` }]) }),
      tools: { look: { effect: 'read', handler: () => nasty }, pay: {} },
      rules: [],
    });
    const shown = [await cli(['run', 'agent', nasty, '--user', nasty])];
    const [{ id, runId, args }] = await json('approvals', 'list');
    expect(args).toEqual({ to: `${nasty}\u200b` });
    for (const command of [`approvals show ${id}`, `runs show ${runId} --json`, `runs events ${runId}`]) {
      shown.push(await cli(command.split(' ')));
    }
    for (const { stdout, stderr } of shown) {
      expect(stdout + stderr).toContain(String.raw`\u202eb`);
      expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}]/u);
    }
  });
});

it('runs are listed, sent messages, read as a log and cancelled', async () => {
  const { cli, json, admin } = await setUp({ script: turns({ text: 'First' }, { text: 'Second' }, gate()) });
  await admin.run();
  const { id } = await admin.run();
  expect(await cli(['runs', 'send', id, 'More'])).toMatchObject({ code: 0, stdout: 'Second\n' });
  const listed = await cli(['runs', 'list', '--limit', '1']);
  expect(listed.stdout).toMatch(new RegExp(`^ID .*\n${id}  agent  completed .*\n$`));
  expect(listed.stderr).toContain('--limit shows more');

  expect((await cli(['runs', 'send', id, 'Again', '--detach'])).stdout).toBe(`${id}\n`);
  expect(await json('runs', 'cancel', id, '--reason', 'Enough')).toMatchObject({ status: 'cancelled' });
  const { stdout } = await cli(['runs', 'events', id, '--after', '2', '--follow', '--json']);
  expect(stdout.trim().split('\n').map(parseJson)).toEqual((await admin.events({ id })).slice(2));
});

describe('approvals', () => {
  it('are approved by the command that a waiting run prints', async () => {
    const { cli, sent } = await setUp(HELD);
    const waiting = await cli(['run', 'agent', 'Go']);
    expect([waiting.code, sent.pay.length]).toEqual([10, 0]);
    const command = /Approve: .* (approvals .*)/.exec(waiting.stderr)[1].split(' ');
    expect(await cli(command)).toMatchObject({ code: 0, stdout: 'Over\n' });
    expect(await cli(command)).toMatchObject({ code: 1, stderr: expect.stringMatching(/^error: Already .*\n$/) });
    expect(sent.pay).toHaveLength(1);
  });

  it('are listed, shown and denied', async () => {
    const { cli, json, admin, sent } = await setUp(HELD);
    const run = await admin.run();
    const [{ id }] = run.waitingOn;
    expect((await cli(['approvals', 'list'])).stdout).toContain(`${id}  pending  agent  pay {"amount":5}`);
    expect(await json('approvals', 'deny', id, '--comment', 'Too much')).toMatchObject({ status: 'denied' });
    expect((await cli(['approvals', 'show', id])).stdout).toMatch(/Decision +deny by admin at .*: Too much/);
    expect(await json('approvals', 'list')).toEqual([]);
    expect(await json('approvals', 'list', '--status', 'all')).toHaveLength(1);
    await admin.rested(run);
    expect(sent.pay).toEqual([]);
  });
});

it('waits of unknown outcome are listed and resolved', async () => {
  const { cli, json, model } = await setUp({
    script: turns(calls(['pay'])),
    tools: { pay: { handler: dropConnection } },
  });
  expect(await cli(['run', 'agent', 'Go'])).toMatchObject({
    code: 10,
    stderr: expect.stringContaining('waits resolve'),
  });
  const [{ id }] = await json('waits', 'list', '--kind', 'unknown_outcome');
  expect(await json('waits', 'resolve', id, 'happened', '--result', '{"receipt":7}', '--follow')).toMatchObject({
    status: 'completed',
  });
  expect(model.requests.at(-1).messages.at(-1).content).toContain('{"receipt":7}');
});

describe('a failure is one line and an exit code', () => {
  const oneLine = (code, text) => ({ code, stdout: '', stderr: expect.stringMatching(`^error: .*${text}.*\n$`) });

  it('for a client', async () => {
    const { cli } = await setUp();
    const list = (env) => cli(['runs', 'list'], { env: { XDG_STATE_HOME: scratchFolder(), ...env } });
    const gone = await platform.stack.start('api');
    await gone.kill();
    expect(await list({ KEELSON_API_KEY: 'wrong' })).toMatchObject(oneLine(1, 'The key is unknown'));
    expect(await list({ KEELSON_API_KEY: undefined })).toMatchObject(oneLine(2, 'Set KEELSON_API_KEY'));
    expect(await list({ KEELSON_URL: 'localhost:1' })).toMatchObject(oneLine(2, 'KEELSON_URL'));
    expect(await list({ KEELSON_URL: gone.url })).toMatchObject(oneLine(3, 'ECONNREFUSED'));
    expect(await list({ KEELSON_URL: undefined })).toMatchObject(oneLine(3, 'keelson dev'));
    expect(await cli(['run', 'agent'])).toMatchObject(oneLine(2, 'input'));
    expect(await cli(['--version'])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
  });

  it('for serve', async () => {
    const serve = (port, env = {}) => platform.stack.cli(['serve', '--host', '127.0.0.1', '--port', port], env);
    const gone = await platform.stack.start('api');
    await gone.kill();
    const databaseWith = (parts) => ({ DATABASE_URL: Object.assign(new URL(platform.stack.database.url), parts).href });
    expect(await serve('70000')).toMatchObject(oneLine(2, 'from 0 to 65535'));
    expect(await serve('0', { KEELSON_SECRET_KEY: 'short' })).toMatchObject(oneLine(1, 'KEELSON_SECRET_KEY'));
    expect(await serve(new URL(platform.servers[0].url).port)).toMatchObject(oneLine(1, 'already in use'));
    expect(await serve('0', databaseWith({ port: new URL(gone.url).port }))).toMatchObject(
      oneLine(1, 'DATABASE_URL: connect'),
    );
    expect(await serve('0', databaseWith({ password: 'wrong' }))).toMatchObject(oneLine(1, 'DATABASE_URL: password'));
  });
});
