import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Toolbox } from './index.ts';

const PEERS = join(import.meta.dirname, '../test');
const SERVER = [process.execPath, join(PEERS, 'changing-server.mjs')];

/** Prints each of its arguments in brackets. */
const SHOW = ['sh', '-c', 'printf "[%s]" "$@"', 'show'];
const input = (required, ...optional) => ({
  type: 'object',
  properties: Object.fromEntries([...required, ...optional].map((name) => [name, {}])),
  required,
});

async function open(content) {
  const folder = mkdtempSync(join(tmpdir(), 'keelson-runner-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'work'));
  const file = join(folder, 'runner.yaml');
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  const toolbox = await Toolbox.open([file]);
  onTestFinished(() => toolbox.close());
  const [tool] = toolbox.tools;
  const call = (args = {}, more = {}) =>
    tool.perform({ args, effect: 'write', maxResultBytes: 10_000, signal: new AbortController().signal, ...more });
  return { toolbox, folder, call };
}

const command = (fields) => open({ commands: [{ name: 'tool', folder: 'work', ...fields }] });

function withToken() {
  vi.stubEnv('RUNNER_TEST_TOKEN', 'hunter2');
  onTestFinished(() => void vi.unstubAllEnvs());
  return { secrets: ['RUNNER_TEST_TOKEN'] };
}

describe('a command template', () => {
  const VALUES = [
    '../admin',
    'a&b=c',
    '; rm x',
    '$(touch x)',
    '`touch x`',
    '* "q" \'',
    'a\nb',
    '{value}',
    '$&',
    '',
    '😀',
  ];

  it('keeps any value one argument', async () => {
    const { call } = await command({ input: input(['value']), command: [...SHOW, '{value}', '--name={value}'] });
    for (const value of VALUES) expect((await call({ value })).result).toBe(`[${value}][--name=${value}]`);
    expect((await call({ value: 12345678901234567890n })).result).toContain('[12345678901234567890]');
  });

  it.for(['--force', '-rf', -1, ['a', '--force']])(
    'refuses %j where it would be an option, and passes it after --',
    async (value) => {
      const loose = await command({ input: input(['value']), command: [...SHOW, '{value}'] });
      expect(await loose.call({ value })).toMatchObject({
        outcome: 'error',
        result: expect.stringContaining('as an option'),
      });
      const ended = await command({ input: input(['value']), command: [...SHOW, '--', '{value}'] });
      expect((await ended.call({ value })).result).toBe(`[--][${[value].flat().join('][')}]`);
    },
  );

  it('adds a group only if its argument is there, and leaves other braces alone', async () => {
    const groups = [
      { if: 'limit', add: ['-n', '{limit}'] },
      { if: 'all', add: ['--all'] },
    ];
    const { call } = await command({
      input: input([], 'limit', 'all'),
      command: [...SHOW, ...groups, '{{limit}} {a: 1}'],
    });
    expect((await call({ limit: 0, all: true })).result).toBe('[-n][0][--all][{limit} {a: 1}]');
    expect((await call({ limit: null, all: false })).result).toBe('[{limit} {a: 1}]');
    expect((await call({ limit: 'a\0b' })).result).toContain('U+0000');
  });

  it('confines the arguments that are paths to the folder', async () => {
    const { call, folder } = await command({ input: input(['path']), paths: ['path'], command: [...SHOW, '{path}'] });
    symlinkSync(folder, join(folder, 'work/out'));
    symlinkSync(join(folder, 'absent'), join(folder, 'work/dangling'));
    const outside = [
      '../admin',
      folder,
      'out/runner.yaml',
      'out/../x',
      'dangling',
      'new/../../x',
      '../work2',
      ['a', '..'],
    ];
    for (const path of outside) expect((await call({ path })).result, path).toContain("inside the tool's folder");
    for (const path of ['.', 'new/file', '..a', 'out/work/a', join(folder, 'work/a')])
      expect((await call({ path })).result).toBe(`[${path}]`);
  });
});

describe('a program', () => {
  it('gets its folder, its input and only the variables that are named, whose secrets stay here', async () => {
    const script = 'basename "$PWD"; cat; echo " $LEVEL $RUNNER_TEST_TOKEN ${VITEST:-unset}"';
    const fields = { input: input(['text']), stdin: '{text}', env: { LEVEL: 3 }, ...withToken() };
    const { call } = await command({ ...fields, command: ['sh', '-c', script] });
    expect((await call({ text: '--force' })).result).toBe('work\n--force 3 [redacted] unset\n');
  });

  it.for([
    [1, 'write', 'ok'],
    [2, 'write', 'error'],
    [3, 'write', 'unknown'],
    [3, 'read', 'error'],
  ])('that exits with %i as a %s is %s', async ([code, effect, outcome]) => {
    const { call } = await command({
      okCodes: [1],
      refusalCodes: [2],
      command: ['sh', '-c', `echo Why >&2; exit ${code}`],
    });
    const result = outcome === 'ok' ? '' : `The program exited with the code ${code}.\nWhy`;
    expect(await call({}, { effect })).toMatchObject({ outcome, result });
  });

  it('gets a copy of each file that it is given, for as long as it runs', async () => {
    const { call } = await command({ input: input(['ids']), files: ['ids'], command: ['grep', '-H', '.', '{ids}'] });
    const { result } = await call({ ids: ['one', '../two'] }, { file: async (id) => new Response(`of ${id}`) });
    const lines = result
      .trim()
      .split('\n')
      .map((line) => line.split(':'));
    expect(lines.map(([path, text]) => [existsSync(path), text])).toEqual([
      [false, 'of one'],
      [false, 'of ../two'],
    ]);
  });

  it('that is missing has done nothing', async () => {
    const { call } = await command({ command: ['./absent'] });
    expect(await call()).toMatchObject({ outcome: 'error', result: expect.stringContaining('ENOENT') });
  });

  it('that writes 50 MB is left to finish if it is a write', async () => {
    const { call, folder } = await command({ command: ['sh', '-c', 'yes | head -c 50000000; touch done'] });
    expect(await call()).toMatchObject({ outcome: 'ok', omittedBytes: 50_000_000 - 10_000 });
    expect(existsSync(join(folder, 'work/done'))).toBe(true);
  });

  it('that never stops writing bytes is ended if it is a read', async () => {
    const { call } = await command({ command: ['cat', '/dev/zero'] });
    expect(await call({}, { effect: 'read' })).toEqual({
      outcome: 'ok',
      result: expect.stringContaining('binary output'),
    });
  });

  it('is ended with its children at the signal, even if they ignore being asked', async () => {
    const { call, folder } = await command({
      command: ['sh', '-c', 'trap "" TERM; (while :; do echo >> beats; sleep 0.05; done) & wait'],
    });
    const beats = () => readFileSync(join(folder, 'work/beats')).length;
    const stop = new AbortController();
    const called = call({}, { signal: stop.signal });
    await expect.poll(beats).toBeGreaterThan(0);
    stop.abort();
    await expect(called).rejects.toThrow('aborted');
    const last = beats();
    await new Promise((resolve) => setTimeout(resolve, 200));
    expect(beats()).toBe(last);
  });
});

describe('an MCP server', () => {
  const server = (fields = {}) => open({ mcp: [{ name: 'server', command: SERVER, ...fields }] });

  it('gets integers with all their digits, and cannot show a secret', async () => {
    const { call } = await server(withToken());
    expect((await call({ id: 12345678901234567891n })).result).toContain('"id":12345678901234567891');
    expect((await call({ act: 'secret' })).result).toBe('[redacted]');
  });

  it.for([
    ['refuse', 'write', 'error', 'Not like that'],
    ['fail', 'write', 'unknown', 'Half done'],
    ['crash', 'write', 'unknown', 'the code 3'],
    ['flood', 'write', 'unknown', 'more than 16777216 bytes'],
    ['flood', 'read', 'error', 'more than 16777216 bytes'],
  ])('that is told to %s in a %s gives %s, and serves the next call', async ([act, effect, outcome, cause]) => {
    const { call } = await server();
    expect(await call({ act }, { effect })).toEqual({ outcome, result: expect.stringContaining(cause) });
    expect((await call()).outcome).toBe('ok');
  });

  it('may speak only the revision 2026-07-28', async () => {
    const { call } = await server({
      command: [process.execPath, join(PEERS, 'modern-server.mjs')],
      protocol: '2026-07-28',
    });
    expect(await call()).toMatchObject({ outcome: 'ok', result: 'Hello' });
  });

  it('takes overrides by the name that the server gives a tool', async () => {
    const { toolbox } = await server({ prefix: 'mail_', overrides: { send: { effect: 'idempotent' } } });
    expect(toolbox.tools).toMatchObject([{ name: 'mail_send', definition: { effect: 'idempotent' } }]);
  });
});

describe('a runner file', () => {
  it('may have a byte order mark and CRLF', async () => {
    const { call } = await open('\uFEFFcommands:\r\n  - name: tool\r\n    command: [echo, 5]\r\n');
    expect((await call()).result).toBe('5\n');
  });

  const tool = (words, more = {}) => ({
    commands: [{ name: 'tool', input: input(['path'], 'limit'), command: words, ...more }],
  });

  it.for([
    ['commands:\n  - name: tool\n    command: ls -l\n', 'runner.yaml:3: commands[0].command: Expected a list'],
    [
      'commands:\n  - name: tool\n    command:\n      - ls\n      - {path}\n',
      'runner.yaml:5: commands[0].command[1]: Put a placeholder in quotes',
    ],
    ['comands: []', 'Did you mean "commands"?'],
    ['', 'Expected one document'],
    [tool(['ls', '{pth}']), 'Did you mean "path"?'],
    [tool(['ls', '{limit}']), '"limit" may be absent'],
    [tool(['{path}']), 'The program cannot depend'],
    [tool(['env', '/bin/bash', '-ec', 'ls {path}']), 'A shell would run this value as code'],
    [tool(['ls'], { folder: 'absent' }), 'There is no folder'],
    [tool(['ls'], { secrets: ['RUNNER_TEST_UNSET'] }), 'RUNNER_TEST_UNSET is not set'],
    [{ commands: [...tool(['ls']).commands, ...tool(['ls']).commands] }, 'Two tools are named "tool"'],
    [
      { mcp: [{ name: 'mail', command: ['sh', '-c', 'exit 4'] }] },
      'mail: The MCP server did not start: The MCP server ended with the code 4',
    ],
    [{ mcp: [{ name: 'mail', command: SERVER, only: ['sent'] }] }, 'Did you mean "send"?'],
  ])('is refused with the cause: %j', async ([content, cause]) => {
    await expect(open(content)).rejects.toThrow(cause);
  });
});
