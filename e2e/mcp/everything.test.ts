import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { freePort } from '@keelson/local';
import { Program, retryTakenPort, ROOT } from '@keelson/testkit';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { calls, resultsIn, sharedPlatform, statesOf, turns } from '../support/platform.ts';

const platform = sharedPlatform();

const ENTRY = join(ROOT, 'node_modules/@modelcontextprotocol/server-everything/dist/index.js');

/** One of its tools tells the environment, so it gets none. */
async function startEverything(port) {
  const program = new Program(process.execPath, [ENTRY, 'streamableHttp'], { env: { PORT: `${port}` } });
  await program.until(() => program.output.includes('listening'));
  return { program, port };
}

describe('the reference server, server-everything', () => {
  let everything;
  beforeAll(async () => void (everything = await retryTakenPort(async () => startEverything(await freePort()))));
  afterAll(() => everything.program.kill());

  function setUp(script, rules, fields = {}) {
    const url = `http://127.0.0.1:${everything.port}/mcp`;
    const tools = [...new Set(script.flatMap((reply) => reply.calls.map(({ name }) => name)))];
    const server = { kind: 'McpServer', name: 'everything', url, prefix: '', ...fields };
    return platform.setUp({ script: turns(...script), rules, agent: { tools }, also: [server] });
  }

  it('gives every kind of content through the gate', async () => {
    const reads = calls(
      ['echo', { message: 'héllo 😀' }],
      ['get-sum', { a: 2, b: 3 }],
      ['get-sum', { a: 2000, b: 3 }],
      ['get-sum', { a: 'two', b: 3 }],
      ['get-structured-content', { location: 'Chicago' }],
      ['get-resource-links', { count: 1 }],
      ['get-resource-reference', { resourceType: 'Text', resourceId: 1 }],
      ['trigger-long-running-operation', { duration: 0.2, steps: 2 }],
      ['get-tiny-image'],
    );
    const rules = [{ id: 'large', tools: ['get-sum'], when: 'args.a > 1000', verdict: 'block', reason: 'Too large' }];
    const { admin, model } = await setUp([reads], rules, { trustAnnotations: true });
    expect((await admin.run()).status).toBe('completed');
    expect(resultsIn(model)).toEqual([
      'Echo: héllo 😀',
      'The sum of 2 and 3 is 5.',
      expect.stringMatching(/^\[denied\] .*Too large/),
      expect.stringMatching(/^\[invalid\] /),
      expect.stringMatching(/^\{"temperature":\d+,/),
      expect.stringContaining('[link demo://'),
      expect.stringContaining('[resource demo://'),
      expect.stringContaining('Long running operation completed'),
      expect.stringContaining('image/png'),
    ]);
    expect(await admin.get('/v1/mcp-servers/everything/status')).toMatchObject({ changes: [], notTaken: [] });
  });

  it('is restarted while a call waits for approval, and the call then runs once', async () => {
    const gzip = ['gzip-file-as-resource', { name: 'note.gz', data: 'data:text/plain,Hello', outputType: 'resource' }];
    const rules = [{ id: 'echo', tools: ['echo'], verdict: 'allow' }];
    const { admin, reviewer } = await setUp([calls(['echo', { message: 'Hi' }]), calls(gzip)], rules);
    const run = await admin.run();
    await everything.program.kill();
    everything = await startEverything(everything.port);
    await reviewer.decide(run.waitingOn[0], 'approve');
    expect(statesOf(await admin.rested(run))).toEqual(['completed', 'completed']);
    const [file] = (await admin.eventsOf(run, 'tool.finished'))[1].files;
    const bytes = await (await admin.fetch('GET', `/v1/files/${file.id}/content`)).arrayBuffer();
    expect([file.name, gunzipSync(bytes).toString()]).toEqual(['note.gz', 'Hello']);
  });
});
