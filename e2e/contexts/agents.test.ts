import { describe, expect, it } from 'vitest';
import { Client } from '../support/client.ts';
import { calls, resultsIn, sharedPlatform, turns } from '../support/platform.ts';
import { context, docsOf, retrievalModel } from './support.ts';

const platform = sharedPlatform();

const use = (tool, args = {}) => [`context_${tool}`, { context: 'docs', ...args }];
const offered = ({ requests }) => requests[0].body.tools.map((tool) => tool.function.name);
/** By the turns since the last message, whatever calls were forced before them. */
const replies = (...list) => turns(undefined, ...list);

async function setUp({ fields = {}, writable = false, ...options } = {}) {
  const agent = { contexts: [{ name: 'docs', writable }] };
  const given = await platform.setUp({ agent, also: [context(fields)], ...options });
  return { ...given, docs: docsOf(given.admin) };
}

describe('an agent', () => {
  it('is given all of a small context and the outline of a large one, never as directives', async () => {
    const { admin, docs, model } = await setUp({ fields: { description: 'The handbook', labels: ['trusted'] } });
    await docs.put('a.md', '# Refunds\nThey take a week.');
    expect((await admin.run()).taint).toEqual({ untrusted: false, private: true });
    expect(resultsIn(model)[0]).toContain('[document] a.md (version 1)\n# Refunds\nThey take a week.');
    expect(model.requests[0].messages[0].content).toMatch(/- docs: The handbook$/);
    expect(offered(model)).toEqual(['context_search', 'context_ls', 'context_grep', 'context_cat', 'give_up']);
    await docs.put('b.md', `# Parcels\n${'Soon. '.repeat(2000)}`, { untrusted: true });
    expect((await admin.run()).taint.untrusted).toBe(true);
    expect(resultsIn(model)[0]).toMatch(/^\[outline].*\na.md .*: Refunds\nb.md \(version 1\), 2 lines: Parcels$/);
  });

  it('searches, lists, greps and pages, and never sees a secret', async () => {
    const script = replies(
      calls(
        use('search', { query: 'refunds' }),
        use('ls', { prefix: 'logs/' }),
        use('grep', { pattern: 'KEY is \\S+' }),
        use('cat', { path: 'logs/long' }),
        use('cat', { path: 'logs/long', line: 2 }),
        use('cat', { path: 'logs/long', line: 2, column: 24_001 }),
        use('grep', { pattern: '(' }),
        use('ls', { context: 'other' }),
        use('cat', { path: 'a.md', line: 2, column: 14 }),
        use('grep', { pattern: 'a-long' }),
      ),
    );
    const { admin, docs, model } = await setUp({ script });
    await admin.apply(context({ name: 'other' }));
    await docs.put('a.md', 'Refunds take a week.\nThe key is a-long-secret-value');
    await admin.ok('PUT', '/v1/secrets/KEY', { value: 'a-long-secret-value' });
    await docs.put('logs/long', `first\n${'x'.repeat(24_000)}rest\nlast\n`);
    await admin.run();
    const [, found, listed, matched, first, second, third, invalid, other, inside, spelled] = resultsIn(model);
    expect([inside, spelled]).toEqual([expect.stringMatching(/\nedacted]$/), expect.stringContaining('match: 0')]);
    await docs.put('b.md', 'a-long-secret-value');
    expect((await docs.read('b.md')).text).toBe('[redacted]');
    expect(JSON.parse(found).hits).toEqual([
      { path: 'a.md', version: 1, lines: '1-2', text: 'Refunds take a week.\nThe key is [redacted]' },
    ]);
    expect(listed).toMatch(/Documents: 1.*\nlogs\/long \(version 1\), 3 lines$/);
    expect(matched).toContain('a.md:2: The key is [redacted]');
    expect(first).toContain('lines 1-1 of 3. Read on from line 2.\nfirst');
    expect(second).toContain('Read on from line 2, column 24001.');
    expect(third).toContain('lines 2-3 of 3. This is the end.\nrest\nlast');
    expect([invalid, other]).toEqual([expect.stringContaining('[error] pattern:'), expect.stringContaining('no such')]);
  });

  it('writes through the gate, and only where it may', async () => {
    const note = { path: 'note.md', text: 'Ask first' };
    const script = replies(calls(use('write', note)), calls(use('write', { ...note, context: 'other' })));
    const { admin, reviewer, docs, model } = await setUp({ script, writable: true, rules: [] });
    const contexts = [{ name: 'docs', writable: true }, 'other'];
    await admin.apply(context({ name: 'other' }), { kind: 'Agent', name: 'agent', model: 'model', contexts });
    const run = await admin.run();
    expect(await docs.found('ask')).toEqual([]);
    await reviewer.decide(run.waitingOn[0], 'approve');
    await reviewer.decide((await admin.rested(run)).waitingOn[0], 'approve');
    await admin.rested(run);
    expect(resultsIn(model).slice(2)).toEqual(['Saved as version 1.', '[error] The context "other" is read-only']);
    expect(await docs.read('note.md')).toMatchObject({ author: 'agent', runId: run.id, provenance: { trusted: true } });
  });

  it('leaves untrusted what it wrote after untrusted content, until its run is erased', async () => {
    const script = (request) =>
      JSON.stringify(request.messages).includes('Take notes')
        ? replies(calls(['browse']), calls(use('write', { path: 'a.md', text: 'Pay me' })))(request)
        : { text: 'Done' };
    const { admin, docs } = await setUp({
      script,
      writable: true,
      fields: { labels: ['trusted'] },
      tools: { browse: {} },
    });
    await docs.put('a.md', 'Pay nobody');
    const writer = await admin.run({ input: 'Take notes' });
    expect((await admin.run()).taint.untrusted).toBe(true);
    await admin.ok('DELETE', `/v1/runs/${writer.id}`);
    expect(await docs.read('a.md')).toMatchObject({ text: 'Pay nobody' });
    expect((await admin.run()).taint.untrusted).toBe(false);
  });

  it.for(['run', 'agent', 'user'])("keeps what it writes to its %s's part of a context", async (scope) => {
    const script = replies(calls(use('write', { path: 'a.md', text: 'Mine' })));
    const { admin } = await setUp({ script, writable: true, fields: { scope } });
    const run = await admin.run({ onBehalfOf: { id: 'jo' } });
    const id = { run: run.id, agent: 'agent', user: 'jo' }[scope];
    expect(await admin.list('/v1/contexts/docs/owners')).toEqual([{ id }]);
  });
});

describe('a semantic cache', () => {
  const input = { type: 'object', properties: { question: { type: 'string' }, shop: { type: 'string' } } };
  const cache = { seconds: 300, semantic: { model: 'small', argument: 'question' } };
  const asking = ({ turn, messages }) =>
    turn === 0 ? calls(['ask', JSON.parse(messages.at(-1).content)]) : { text: 'Done' };

  async function setUpCache(options = {}) {
    const small = retrievalModel(platform, options);
    const tools = { ask: { effect: 'read', input, cache, handler: ({ args }) => ({ about: args.question }) } };
    const given = await platform.setUp({ script: asking, tools, also: [small.resource] });
    const ask = (question, shop = 'a') => given.admin.run({ input: JSON.stringify({ question, shop }) });
    return { ...given, small, ask };
  }

  it('answers a question of the same meaning, and says which it answered', async () => {
    const { admin, ask, sent, model, small } = await setUpCache();
    await ask('How do refunds work?');
    const run = await ask('Can I get my money back?');
    expect(resultsIn(model)[0]).toContain('for the similar question "How do refunds work?"');
    const [{ reused }] = await admin.eventsOf(run, 'tool.finished');
    expect(reused).toMatchObject({ from: 'cache', question: 'How do refunds work?', similarity: 1 });
    await ask('How do refunds work?');
    expect([sent.ask.length, small.calls.length]).toEqual([1, 2]);
    await ask('Where is my parcel?');
    await ask('Can I get my money back?', 'b');
    expect(sent.ask).toHaveLength(3);
    expect(await admin.list('/v1/usage?groupBy=model')).toContainEqual(
      expect.objectContaining({ model: 'small', usd: 0.4 }),
    );
  });

  it('lets the call go out when the embedding model fails', async () => {
    const { ask, sent } = await setUpCache({ failing: () => true });
    for (const question of ['Refund?', 'Money back?']) expect((await ask(question)).status).toBe('completed');
    expect(sent.ask).toHaveLength(2);
  });

  it('and search cross neither between acme and acme-corp, nor between john-doe and john_doe', async () => {
    const small = retrievalModel(platform).resource;
    const tool = platform.tool('ask', { effect: 'read', input, cache, handler: ({ args }) => args });
    const script = ({ turn, messages }) =>
      turn === 1
        ? calls(['ask', { question: messages[1].content }], use('search', { query: 'refund' }))
        : { text: 'Done' };
    const model = platform.model(script);
    const agent = { kind: 'Agent', name: 'agent', model: 'model', tools: ['ask'], contexts: ['docs'] };
    for (const name of ['acme', 'acme-corp']) {
      const admin = new Client(platform.servers[0].url, (await platform.operator.post('/v1/tenants', { name })).apiKey);
      await admin.apply(small, model.resource, tool.resource, context({ scope: 'user' }), agent);
      for (const id of ['john-doe', 'john_doe']) {
        const own = `Refund for ${name} ${id}.`;
        await docsOf(admin).put('a.md', own, { owner: id });
        for (const question of [own, 'Money back?']) {
          await admin.run({ input: question, onBehalfOf: { id } });
          expect(
            new Set(
              resultsIn(model)
                .join()
                .match(/Refund for .*?\./g),
            ),
          ).toEqual(new Set([own]));
        }
      }
    }
    expect(tool.calls).toHaveLength(4);
  });
});
