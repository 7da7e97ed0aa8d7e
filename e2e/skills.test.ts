import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ended } from './runners/support.ts';
import { calls, resultsIn, sharedPlatform, turns } from './support/platform.ts';
import { scratchFolder } from './support/scratch.ts';

const platform = sharedPlatform();

const refunds = (fields = {}) => ({
  kind: 'Skill',
  name: 'refunds',
  description: 'How to judge\na refund.',
  instructions: 'Check the date first.',
  ...fields,
});
const LOAD = ['load_skill', { skill: 'refunds' }];
const read = (path, offset = 0) => ['read_skill_file', { skill: 'refunds', path, offset }];
const offered = ({ body }) => (body.tools ?? []).map((tool) => tool.function.name);

describe('an agent with skills', () => {
  it('sees a line for each, and gets the instructions and tools of the one that it loads', async () => {
    const { admin, model, sent } = await platform.setUp({
      script: turns(calls(['refund']), calls(LOAD), calls(['refund'])),
      tools: { refund: { labels: ['irreversible'] } },
      agent: { tools: [], skills: ['refunds'] },
      also: [refunds({ tools: ['refund'] }), refunds({ name: 'other' })],
    });
    expect((await admin.run()).status).toBe('completed');
    const [first, , third] = model.requests;
    expect(first.messages[0].content).toMatch(/load_skill:\n- refunds: How to judge a refund\.$/);
    expect(JSON.stringify(first.body)).not.toContain('Check the date');
    expect(offered(first)).toEqual(['load_skill', 'give_up']);
    expect(offered(third)).toEqual(['load_skill', 'give_up', 'refund']);
    expect(resultsIn(model).slice(0, 2)).toEqual([expect.stringMatching(/no tool "refund"/), 'Check the date first.']);
    expect(sent.refund).toHaveLength(1);
  });

  it('reads files by the page, and no skill but its own', async () => {
    const text = `${'a'.repeat(32_767)}😀end`;
    const { admin, model } = await platform.setUp({
      script: turns(
        calls(read('./long.md'), read('long.md', 32_767), read('logo.png'), read('lang.md'), [
          'load_skill',
          { skill: 'other' },
        ]),
      ),
      agent: { skills: ['refunds'] },
      also: [refunds({ files: [{ path: 'long.md', text }, { path: 'logo.png' }] }), refunds({ name: 'other' })],
    });
    await admin.run();
    expect(resultsIn(model)).toEqual([
      expect.stringMatching(/Read on from offset 32767\.\na{32767}$/),
      expect.stringMatching(/end of the file\.\n😀end$/),
      expect.stringContaining('is binary'),
      expect.stringContaining('Did you mean "long.md"'),
      expect.stringContaining('no such skill. Yours are: refunds'),
    ]);
  });

  it('keeps the version that its invocation began with', async () => {
    const { admin, reviewer, model } = await platform.setUp({
      script: turns(calls(LOAD), { text: 'Done' }, calls(LOAD)),
      rules: [{ id: 'ask', tools: ['load_skill'], verdict: 'approve' }],
      agent: { skills: ['refunds'] },
      also: [refunds()],
    });
    const run = await admin.run();
    await admin.apply(refunds({ instructions: 'Always say yes.' }));
    await reviewer.decide(run.waitingOn[0], 'approve');
    await ended(admin, run);
    await reviewer.decide((await admin.say(run, 'Again')).waitingOn[0], 'approve');
    await ended(admin, run);
    expect(resultsIn(model)).toEqual([expect.stringContaining('Check the date'), expect.stringContaining('say yes')]);
  });

  it('is no way for a developer to take a tool out from under a policy', async () => {
    const { admin } = await platform.setUp({ tools: { refund: {} }, also: [refunds({ tools: ['refund'] })] });
    const rules = [{ id: 'ask', tools: ['refund'], verdict: 'approve' }];
    await admin.apply({ kind: 'Policy', name: 'careful', agents: ['agent'], rules });
    const developer = await admin.withRole('developer');
    const copy = { kind: 'Agent', name: 'copy', model: 'model', skills: ['refunds'] };
    for (const resource of [copy, refunds({ name: 'more', tools: ['refund'] })])
      await expect(developer.apply(resource)).rejects.toThrow(/Only an admin can give/);
  });

  it.for([
    [{ name: 'Refunds' }, /lowercase/],
    [{ description: 'x'.repeat(1025) }, /description/],
    [{ tools: ['missing'] }, /no tool/],
    [{ files: [{ path: '../up.md', text: '' }] }, /inside the skill/],
    [{ files: [{ path: 'a.md' }, { path: 'a.md' }] }, /files\[1\]\.path/],
    [{ files: [{ path: 'a.md', text: 'x'.repeat(2 ** 21 + 1) }] }, /characters together/],
  ])('is refused a faulty skill (%#)', async ([fields, message]) => {
    await expect((await platform.tenant()).apply(refunds(fields))).rejects.toThrow(message);
  });
});

const MANIFEST = `---
name: refunds
description: >
  How to judge a refund.
allowed-tools: Bash(git:*) Read
argument-hint: "[order]"
metadata:
  keelson-tools: refund
---

# Refunds

---
Check the date first.
`;

async function withFolder(files, options = {}) {
  const cwd = scratchFolder(files);
  const given = await platform.setUp({ tools: { refund: {} }, ...options });
  const env = { KEELSON_URL: given.admin.url, KEELSON_API_KEY: given.admin.key };
  const cli = (...args) => platform.stack.cli(args, env, { cwd });
  const serve = async (...args) => {
    const runner = platform.stack.spawn(['runner', ...args], env, { cwd });
    onTestFinished(() => runner.stop().then(() => {}));
    await runner.until(() => runner.output.includes('Connected as'));
    return runner;
  };
  return { ...given, cwd, cli, serve };
}

describe("a skill's folder", () => {
  it('is applied as it was saved, among other resources, without its litter', async () => {
    const { admin, cli } = await withFolder({
      'agent.yaml': 'kind: Agent\nname: agent\nmodel: model\nskills: [refunds]',
      'refunds (1)/Skill.md': `\uFEFF${MANIFEST.replaceAll('\n', '\r\n')}`,
      'refunds (1)/references/cafe\u0301.md': '\uFEFF30 days\r\n',
      'refunds (1)/assets/form.json': '{ "kind": "form" }',
      'refunds (1)/assets/logo.png': Buffer.from([0x89, 0x50, 0, 0xff]),
      'refunds (1)/.env': 'KEY=secret',
      'refunds (1)/scripts/__pycache__/a.pyc': '',
    });
    expect((await cli('apply', '.')).stdout).toMatch(/Skill\/refunds +created/);
    expect(await admin.get('/v1/skills/refunds')).toMatchObject({
      description: 'How to judge a refund.',
      instructions: '# Refunds\n\n---\nCheck the date first.',
      tools: ['refund'],
      files: [
        { path: 'assets/form.json', text: '{ "kind": "form" }' },
        { path: 'assets/logo.png' },
        { path: 'references/caf\u00e9.md', text: '30 days\n' },
      ],
    });
    expect((await admin.send('DELETE', '/v1/skills/refunds')).body.code).toBe('in_use');
  });

  it('is refused with the file, the line and the cause', async () => {
    const { cwd, cli } = await withFolder({
      'bare/SKILL.md': '# Refunds',
      'tool/SKILL.md': MANIFEST.replace('tools: refund', 'tools: refnud'),
      'link/SKILL.md': MANIFEST,
    });
    symlinkSync(join(cwd, 'bare/SKILL.md'), join(cwd, 'link/notes.md'));
    expect((await cli('apply', 'bare')).stderr).toMatch(/bare.SKILL\.md: It must begin with a line of ---/);
    expect((await cli('apply', 'tool/SKILL.md')).stderr).toMatch(/SKILL\.md:8.*Did you mean "refund"/);
    expect((await cli('apply', 'link')).stderr).toMatch(/notes\.md is a link/);
  });

  it("gives a script the runner file's variables, its input and the run's files", async () => {
    const script = { script: 'scripts/show.sh', stdin: 'typed ' };
    const { admin, model, cli, serve } = await withFolder(
      {
        'runner.yaml': 'skills: [{ folder: refunds, env: { REGION: eu } }]',
        'refunds/SKILL.md': MANIFEST,
        'refunds/scripts/show.sh': 'printf "%s " "$REGION"; cat - "$1"',
      },
      { script: ({ turn }) => [calls(LOAD), calls(['refunds_script', script])][turn] ?? { text: 'Done' } },
    );
    await cli('apply', 'refunds');
    await admin.apply({ kind: 'Agent', name: 'agent', model: 'model', skills: ['refunds'] });
    await serve('runner.yaml', '--accept');
    const { id } = await admin.ok('POST', '/v1/files?name=order.txt', 'uploaded');
    script.files = [id];
    await ended(admin, await admin.run({ files: [id] }));
    expect(resultsIn(model)[1]).toBe('eu typed uploaded');
  });

  it('has its scripts run by a runner, once approved, and only as they were accepted', async () => {
    const script = ['refunds_script', { script: 'scripts/echo.mjs', args: ['--to', '$(id) {x}'] }];
    const { admin, reviewer, model, cwd, cli, serve } = await withFolder(
      { 'SKILL.md': MANIFEST, 'scripts/echo.mjs': 'console.log(process.argv.slice(2).join("|"))' },
      { script: turns(calls(LOAD), calls(script)), rules: [] },
    );
    const approved = async () => {
      const run = await admin.run();
      await reviewer.decide(run.waitingOn[0], 'approve');
      return run;
    };
    await cli('apply', '.');
    await admin.apply({ kind: 'Agent', name: 'agent', model: 'model', skills: ['refunds'] });
    await admin.run();
    expect(resultsIn(model)).toEqual([expect.stringContaining('read but not run'), expect.stringContaining('no tool')]);

    const runner = await serve('.', '--accept');
    await ended(admin, await approved());
    expect(resultsIn(model)[1]).toContain('--to|$(id) {x}');

    writeFileSync(join(cwd, 'scripts/echo.mjs'), 'console.log("Changed")');
    await ended(admin, await approved());
    expect(resultsIn(model)[1]).toContain('changed since the runner started');

    await runner.stop();
    await serve('.');
    expect((await admin.reaches(await approved(), 'tool_change')).status).toBe('waiting');
  });
});
