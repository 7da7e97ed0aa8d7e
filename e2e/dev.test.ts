import { readdirSync, readFileSync, statSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { Program, reply, ROOT, ScriptedModel, ToolWorld } from '@keelson/testkit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Client } from './support/client.ts';
import { scratchFolder } from './support/scratch.ts';

const SEVERAL_STARTS = { timeout: 180_000 };

/** A user's machine. It inherits no variable, so no test can reach a real provider or the developer's own server. */
async function machine() {
  const home = scratchFolder();
  await chmod(home, 0o755);
  const data = join(home, 'data');
  const spawn = (args, env = {}) => {
    const bin = join(ROOT, 'apps', 'cli', 'bin', 'keelson.js');
    const { PATH, HOME, XDG_DATA_HOME } = process.env;
    const program = new Program(process.execPath, [bin, ...args], {
      env: { PATH, HOME, XDG_DATA_HOME, XDG_STATE_HOME: home, ...env },
    });
    onTestFinished(() => program.stop().then(() => {}));
    return program;
  };
  const launch = (args = [], env = {}) => spawn(['dev', '--demo', '--port', '0', '--data', data, ...args], env);
  const start = async (args = [], env = {}) => {
    const server = launch(args, env);
    await server.until(() => server.output.includes('Ctrl-C'));
    const url = /running at (\S+)/.exec(server.output)[1];
    const keys = [...server.output.matchAll(/ key +(kl_\S+)/g)].map((found) => found[1]);
    const [begin, approve, outcome] = server.output.match(/^ {2}curl .*/gm).map((line) => async () => {
      return JSON.parse((await new Program('/bin/sh', ['-c', line]).exited).stdout);
    });
    return Object.assign(server, { url, keys, begin, approve, outcome, reviewer: new Client(url, keys[1]) });
  };
  const corrections = () =>
    readFileSync(join(data, 'demo', 'corrections.jsonl'), 'utf8')
      .split('\n')
      .filter(Boolean);
  return { data, launch, start, corrections, cli: (args, env = {}) => spawn(args, env).exited };
}

async function served(Server, handler) {
  const server = await Server.start();
  onTestFinished(() => server.stop());
  return server.serve(handler);
}

it('the demo goes from the printed curl lines to one correction, or none if it is denied', async () => {
  const { start, corrections, data } = await machine();
  const dev = await start([], { DATABASE_URL: 'not meant for dev', REDIS_URL: 'nor this' });
  expect(dev.output).toContain('scripted');
  const run = await dev.begin();
  expect(run.waitingOn).toMatchObject([{ tool: 'post_correction', args: { amount: -400 }, rule: 'large-correction' }]);
  expect(corrections()).toEqual([]);
  expect(await dev.approve()).toMatchObject({ status: 'approved' });
  await dev.reviewer.rested(run);
  expect((await dev.outcome()).items).toMatchObject([
    {
      status: 'completed',
      output: expect.stringMatching(/^\[Scripted model\].*B-0114.*posted a correction of -\$400/),
    },
  ]);

  const second = await dev.begin();
  await dev.reviewer.decide(second.waitingOn[0], 'deny', 'Ask the processor first');
  expect((await dev.reviewer.rested(second)).output).toMatch(/was not posted.*Ask the processor first/);
  expect(corrections()).toHaveLength(1);

  const keyFiles = readdirSync(data).filter((name) => name.endsWith('.key'));
  expect(keyFiles.map((name) => statSync(join(data, name)).mode & 0o777)).toEqual(Array(5).fill(0o600));
  expect(dev.output).not.toContain(readFileSync(join(data, 'admin.key'), 'utf8').trim());
  expect(dev.output.trim()).toMatch(/the data is kept\.$/);
});

it('keeps keys, runs and books through Ctrl-C and kill -9', SEVERAL_STARTS, async () => {
  const { start, corrections, cli } = await machine();
  const first = await start();
  const run = await first.begin();
  await Promise.all([first.kill('SIGINT'), first.kill('SIGINT')]);
  expect(await first.exited).toMatchObject({ code: 0, stderr: '' });

  const second = await start();
  await second.approve();
  expect((await second.reviewer.rested(run)).status).toBe('completed');
  const waiting = await second.begin();
  await second.kill();
  expect((await cli(['runs', 'list'])).stderr).toContain('No local server is running');

  const third = await start();
  expect(third.keys).toEqual(first.keys);
  expect((await cli(['approvals', 'approve', waiting.waitingOn[0].id, '--follow'])).stdout).toContain('posted');
  expect((await cli(['runs', 'send', run.id, 'And now?'])).stdout).toContain('nothing to correct');
  expect(corrections()).toHaveLength(2);
});

it('seeds approvals and each outcome once, and never on the real model', SEVERAL_STARTS, async () => {
  const { start, corrections } = await machine();
  const { baseUrl, requests } = await served(ScriptedModel, () => ({ text: 'Billed' }));
  const env = { OPENAI_API_KEY: 'test-key', OPENAI_BASE_URL: baseUrl };
  const first = await start(['--model', 'openai/m', '--price', '1,2'], env);
  const runs = await first.reviewer.list('/v1/runs');
  await expect
    .poll(() => first.reviewer.get('/v1/overview'))
    .toMatchObject({
      outcomes: { completed: 1, refused: 1, exhausted: 1, failed: 1, cancelled: 1 },
      waits: expect.arrayContaining([expect.objectContaining({ kind: 'approval', count: 3 })]),
    });
  const waiting = runs.find(({ status, agent }) => status === 'waiting' && agent !== 'offboarder');
  await first.reviewer.decide(waiting.waitingOn[0], 'approve');
  expect((await first.reviewer.rested(waiting)).output).toContain('posted a correction');
  expect(corrections()).toHaveLength(1);
  expect(requests).toEqual([]);
  await first.stop();

  const second = await start();
  expect((await second.reviewer.list('/v1/runs')).map(({ id }) => id)).toEqual(runs.map(({ id }) => id));
});

it("is found by the CLI, which sends the admin's key nowhere else", async () => {
  const { start, launch, cli } = await machine();
  const dev = await start();
  const set = (env = {}) => cli(['secrets', 'set', 'A', '--from-env'], { A: 'value', ...env });
  expect((await set()).code).toBe(0);
  expect((await set({ KEELSON_URL: `${dev.url}/` })).code).toBe(0);
  expect((await set({ KEELSON_API_KEY: dev.keys[1] })).stderr).toContain('A reviewer cannot');
  const other = await served(ToolWorld);
  expect((await set({ KEELSON_URL: other.url })).code).toBe(2);
  expect(other.calls).toEqual([]);
  expect((await launch().exited).stderr).toMatch(/^error: Another Keelson is already running .*\n$/);
});

describe('--model', () => {
  it('runs the demo on an OpenAI or Ollama server, given a price', SEVERAL_STARTS, async () => {
    const { start, launch, cli } = await machine();
    const { baseUrl, requests } = await served(ScriptedModel, () => ({ text: 'From the mock' }));
    const env = { OPENAI_API_KEY: 'test-key', OPENAI_BASE_URL: baseUrl };
    const unpriced = await launch(['--model', 'openai/unheard-of'], env).exited;
    expect(unpriced).toMatchObject({ code: 2, stderr: expect.stringContaining('Add --price') });

    const openai = await start(['--model', 'openai/unheard-of', '--price', '1,2'], env);
    expect(openai.output).not.toContain('scripted');
    expect((await openai.begin()).output).toBe('From the mock');
    expect(requests[0]).toMatchObject({ headers: { authorization: 'Bearer test-key' }, body: { model: 'unheard-of' } });
    await openai.stop();

    await start(['--model', 'ollama/library/llama3.3:70b'], { OLLAMA_HOST: baseUrl.replace(/^http:..|.v1$/g, '') });
    expect((await cli(['run', 'reconciler', 'Go'])).stdout).toBe('From the mock\n');
    expect(requests[1].body.model).toBe('library/llama3.3:70b');
  });

  it.each([
    ['anthropic', 'ANTHROPIC_API_KEY', 'ANTHROPIC_BASE_URL', '/v1/messages', 'x-api-key'],
    ['google', 'GEMINI_API_KEY', 'GOOGLE_GEMINI_BASE_URL', '/v1beta/models/m:streamGenerateContent', 'x-goog-api-key'],
    ['azure', 'AZURE_OPENAI_API_KEY', 'AZURE_OPENAI_ENDPOINT', '/responses', 'api-key'],
    [
      'bedrock',
      'AWS_BEARER_TOKEN_BEDROCK',
      'AWS_ENDPOINT_URL_BEDROCK_RUNTIME',
      '/model/m/converse-stream',
      'authorization',
    ],
  ])('reaches %s with %s at %s', async (provider, keyVariable, urlVariable, path, header) => {
    const { start, launch } = await machine();
    const { url, calls } = await served(ToolWorld, () => reply({ status: 401, body: {} }));
    const args = ['--model', `${provider}/m`, '--price', '1,2'];
    const env = { [urlVariable]: url, AWS_REGION: 'us-east-1' };
    expect(await launch(args, env).exited).toMatchObject({ code: 2, stderr: expect.stringContaining(keyVariable) });
    const dev = await start(args, { ...env, [keyVariable]: 'test-key' });
    expect((await dev.begin()).status).toBe('failed');
    expect(calls).toMatchObject([{ path, headers: { [header]: expect.stringContaining('test-key') } }]);
  });

  it('names the providers when given another', async () => {
    const { launch } = await machine();
    expect(await launch(['--model', 'gpt-4o']).exited).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('ollama'),
    });
  });
});
