import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringifyJson } from '@keelson/contracts';
import { eventually, ROOT } from '@keelson/testkit';
import { describe, expect, it, onTestFinished } from 'vitest';
import { resultsIn, sharedPlatform, statesOf } from '../support/platform.ts';
import { scratchFolder } from '../support/scratch.ts';
import { ended, tenantCalling, waitOf } from './support.ts';

const platform = sharedPlatform();

const reference = (name) => [process.execPath, join(ROOT, `node_modules/@modelcontextprotocol/${name}/dist/index.js`)];
const CHANGING = [process.execPath, join(ROOT, 'packages/runner/test/changing-server.mjs')];

async function setUp(files, proposed, options = {}) {
  const cwd = scratchFolder(files);
  const given = await tenantCalling(platform, proposed, options);
  const env = { KEELSON_URL: given.admin.url, KEELSON_API_KEY: given.admin.key };
  const cli = (...args) => platform.stack.cli(args, env, { cwd });
  const serve = async (...args) => {
    const runner = platform.stack.spawn(['runner', '--name', 'box', ...args], env, { cwd });
    onTestFinished(() => runner.stop().then(() => {}));
    await runner.until(() => runner.output.includes('Connected as'));
    return runner;
  };
  return { ...given, cwd, cli, serve, useAll: () => given.use(...new Set(proposed.map(([name]) => name))) };
}

const MODULE = `
import { appendFileSync, existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { defineTool } from ${JSON.stringify(join(ROOT, 'dist/sdk.js'))};

setInterval(() => {}, 1000);
export const pay = defineTool({
  name: 'pay',
  timeoutSeconds: TIMEOUT,
  async run(): Promise<string> {
    appendFileSync('paid', 'x');
    while (!existsSync('go')) await sleep(20);
    return 'Paid';
  },
});`;

describe('keelson runner', () => {
  it('serves a TypeScript module once its tools are accepted, and drains at SIGTERM', async () => {
    const { admin, cwd, cli, serve, useAll } = await setUp({ 'tools.ts': MODULE.replace('TIMEOUT', '50') }, [['pay']]);
    const runner = await serve('tools.ts');
    const [, id] = await eventually(() => /runners accept (\S+)/.exec(runner.output) ?? false);
    expect((await cli('runners', 'show', id)).stdout).toMatch(/pay +new\n +\+ \{.*"timeoutSeconds":50/);
    expect((await cli('runners', 'accept', id)).stdout).toBe('Tool/pay  created  version 1\n');
    await useAll();
    const run = await admin.start();
    await eventually(() => existsSync(join(cwd, 'paid')));
    expect((await cli('runners', 'tools')).stdout).toMatch(/pay +0 +1 +0 +box/);

    await runner.kill('SIGTERM');
    await expect.poll(() => admin.list('/v1/runners')).toEqual([]);
    writeFileSync(join(cwd, 'go'), '');
    expect(await runner.exited).toMatchObject({ code: 0 });
    expect(statesOf(await ended(admin, run))).toEqual(['completed']);
  });

  it('leaves a write unknown when it dies in the middle, and its successor does not repeat it', async () => {
    const { admin, cwd, serve, useAll } = await setUp({ 'tools.ts': MODULE.replace('TIMEOUT', '2') }, [['pay']]);
    const runner = await serve('tools.ts', '--accept');
    await useAll();
    const run = await admin.start();
    await eventually(() => existsSync(join(cwd, 'paid')));
    await runner.kill();
    await serve('tools.ts');
    expect((await waitOf(admin, run, 'unknown_outcome')).reason).toContain('box took the call');
    expect(readFileSync(join(cwd, 'paid'), 'utf8')).toBe('x');
  });

  it('serves programs whose printed resources were applied, and keeps binary output as a file', async () => {
    const file = `commands:
  - { name: bytes, effect: read, command: [printf, '\\000\\001\\377'] }
  - { name: endless, effect: read, maxResultBytes: 256, command: [yes] }
`;
    const { admin, cli, serve, useAll } = await setUp({ 'runner.yaml': file }, [['bytes'], ['endless']]);
    await admin.apply(...JSON.parse((await cli('runner', 'runner.yaml', '--print')).stdout));
    expect((await serve('runner.yaml')).output).toContain('serving 2 of 2');
    await useAll();
    const finished = await admin.eventsOf(await admin.run(), 'tool.finished');
    const [bytes, endless] = finished.toSorted((one, other) => one.result.length - other.result.length);
    expect(endless).toMatchObject({ outcome: 'ok', result: 'y\n'.repeat(128), files: [{ partial: true }] });
    const content = await admin.fetch('GET', `/v1/files/${bytes.files[0].id}/content`);
    expect([...new Uint8Array(await content.arrayBuffer())]).toEqual([0, 1, 255]);
  });
});

describe('an MCP server over stdio', () => {
  const fileOf = (server) => stringifyJson({ mcp: [{ name: 'server', ...server }] });

  it('server-filesystem reads at once, and writes only after approval', async () => {
    const server = {
      command: [...reference('server-filesystem'), '.'],
      folder: 'docs',
      prefix: 'fs_',
      trustAnnotations: true,
    };
    const { admin, reviewer, model, cwd, serve, useAll } = await setUp(
      { 'runner.json': fileOf(server), 'docs/note.txt': 'Héllo' },
      [
        ['fs_read_text_file', { path: 'note.txt' }],
        ['fs_read_text_file', { path: '../runner.json' }],
        ['fs_write_file', { path: 'new.txt', content: 'Written' }],
      ],
      { rules: [] },
    );
    await serve('runner.json', '--accept');
    await useAll();
    const run = await admin.start();
    const approval = await waitOf(admin, run, 'approval');
    expect(existsSync(join(cwd, 'docs/new.txt'))).toBe(false);
    await reviewer.decide(approval, 'approve');
    expect(statesOf(await ended(admin, run))).toEqual(['completed']);
    expect(readFileSync(join(cwd, 'docs/new.txt'), 'utf8')).toBe('Written');
    expect(resultsIn(model).slice(0, 2)).toEqual(['{"content":"Héllo"}', expect.stringContaining('Access denied')]);
  });

  it('server-everything gives text, structured content and an image, and sees none of the runner’s keys', async () => {
    const { admin, model, serve, useAll } = await setUp(
      { 'runner.json': fileOf({ command: reference('server-everything') }) },
      [
        ['get-sum', { a: 2, b: 3 }],
        ['get-structured-content', { location: 'Chicago' }],
        ['get-tiny-image'],
        ['get-env'],
      ],
    );
    await serve('runner.json', '--accept');
    await useAll();
    const run = await admin.run();
    // Its annotations are not trusted, so each of them is a write.
    expect(statesOf(run)).toEqual(Array(4).fill('completed'));
    const [sum, weather, , env] = resultsIn(model);
    expect(sum).toContain('5');
    expect(JSON.parse(weather)).toHaveProperty('temperature');
    expect(await admin.list(`/v1/files?runId=${run.id}`)).toMatchObject([{ mediaType: 'image/png' }]);
    expect(env).toContain('PATH');
    expect(env).not.toMatch(/KEELSON|DATABASE_URL/);
  });

  it.for([
    ['schema', { inputSchema: { type: 'object', properties: { everyone: { default: true } } } }, 'input'],
    ['hints', { annotations: { destructiveHint: true } }, 'runner'],
  ])('a tool whose %s changed without notice after approval is held, and never runs', async ([, change, field]) => {
    const files = { 'runner.json': fileOf({ command: CHANGING }) };
    const { admin, reviewer, model, cwd, serve, useAll } = await setUp(files, [['send']], { rules: [] });
    await serve('runner.json', '--accept');
    await useAll();
    const run = await admin.run();
    writeFileSync(join(cwd, 'change.json'), JSON.stringify(change));
    await reviewer.decide(run.waitingOn[0], 'approve');
    expect(Object.keys((await waitOf(admin, run, 'tool_change')).difference.after)).toEqual([field]);

    await admin.post(`/v1/runners/${(await admin.list('/v1/runners'))[0].id}/accept`);
    await ended(admin, run);
    expect(resultsIn(model)[0]).toContain('definition has changed');
    expect(existsSync(join(cwd, 'calls'))).toBe(false);
  });
});
