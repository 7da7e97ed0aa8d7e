import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { optional, sharedData } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { calls, resultsIn, sharedPlatform, turns } from './support/platform.ts';
import { TOOL_QUERIES } from './support/tool-queries.ts';

const platform = sharedPlatform();

const TOO_LONG = { status: 400, body: { error: { code: 'context_length_exceeded', message: 'Too long' } } };
const tokensIn = ({ raw }) => Math.ceil(raw.length / 3.5);
const namesIn = ({ body }) => body.tools.map((tool) => tool.function.name);

/** A provider that counts, and refuses what does not fit. The script is not asked for summaries. */
function strictly(window, script) {
  let turn = 0;
  return (request) => {
    const input = tokensIn(request);
    if (input + request.body.max_tokens > window) return TOO_LONG;
    const isSummary = request.messages.at(-1).content.startsWith('[compaction]');
    return {
      ...(isSummary ? { text: 'I have been reading pages.' } : script(turn++, request)),
      usage: { input, output: 20 },
    };
  };
}

function reader(pages, model) {
  const script = (turn, { messages }) => {
    if (turn < pages) return calls(['page', { n: turn + 1 }]);
    return turn === pages
      ? calls(['read_history', { search: 'combination' }])
      : { text: /combination is (\d+)/.exec(messages.at(-1).content)[1] };
  };
  return platform.setUp({
    model: { stream: false, ...model },
    script: strictly(32_000, script),
    tools: {
      page: {
        effect: 'read',
        handler: ({ args }) =>
          `${args.n === 3 ? 'The combination is 8241.' : ''} ${args.n} `.padEnd(5000, 'lorem ipsum '),
      },
    },
    agent: { directives: 'Never guess.', limits: { turns: 1100, toolCalls: 1100, tokens: 1e8, usd: 100 } },
  });
}

it(
  'a run of 1,000 turns stays in its window, keeps its pinned text and recovers a fact from turn 3',
  { timeout: 300_000 },
  async () => {
    const { admin, model } = await reader(1000, { contextWindow: 32_000 });
    const run = await admin.start({ input: 'Open the safe' }, '?wait=280');
    expect(run).toMatchObject({ status: 'completed', output: '8241', usage: { turns: 1002 } });
    expect([model.rejections, await admin.eventsOf(run, 'model.failed')]).toEqual([[], []]);
    expect(new Set(model.requests.map(({ messages }) => `${messages[0].content} ${messages[1].content}`))).toEqual(
      new Set(['Never guess. Open the safe']),
    );
    expect((await admin.eventsOf(run, 'context.compacted')).some(({ folded }) => folded > 0)).toBe(true);
  },
);

it("a model whose window is not known is kept to it after the provider's first refusals", async () => {
  const { admin } = await reader(60, {});
  const run = await admin.run();
  expect(run.output).toBe('8241');
  expect(await admin.eventsOf(run, 'model.failed')).toMatchObject([{ code: 'context_too_long' }]);
});

it("a plain agent's harness adds under 300 tokens", async () => {
  const { admin, model } = await platform.setUp({ tools: { pay: {} } });
  await admin.run();
  expect(namesIn(model.requests[0])).toEqual(['pay', 'give_up']);
  expect(tokensIn(model.requests[0])).toBeLessThan(300);
});

it('a run narrows tools, adds directives, forces calls and names the next tool', async () => {
  const { admin, model, sent } = await platform.setUp({
    script: (_, index) => (index === 0 ? calls(['look']) : { text: 'Done' }),
    tools: { pay: {}, look: { effect: 'read' }, profile: { effect: 'read', handler: () => 'Gold tier' } },
    agent: { tools: ['pay', 'look'], forced: [{ tool: 'profile', args: { id: 'user.id' }, when: 'start' }] },
  });
  await admin.run({ tools: ['look'], directives: 'In French.', toolChoice: 'look', onBehalfOf: { id: 'u-1' } });
  const [first, second] = model.requests;
  expect([namesIn(first), first.body.tool_choice.function.name, second.body.tool_choice]).toEqual([
    ['look', 'give_up'],
    'look',
    undefined,
  ]);
  expect(first.messages).toMatchObject([
    { content: 'Help.\n\nIn French.' },
    { role: 'user' },
    { role: 'assistant' },
    { role: 'tool', content: expect.stringContaining('Gold tier') },
  ]);
  expect(sent.profile.map(({ args }) => args)).toEqual([{ id: 'u-1' }]);
  for (const more of [{ tools: ['profile'] }, { tools: ['look'], toolChoice: 'pay' }])
    expect((await admin.send('POST', '/v1/runs', { agent: 'agent', input: 'Go', ...more })).status).toBe(400);
});

it('callers give state, change it between invocations and read it at any seq', async () => {
  const { admin, model } = await platform.setUp({
    script: turns(
      calls(['change_state', { class: 'tasks', id: 'a', set: { status: 'done' } }]),
      { text: 'Done' },
      calls(['list_state']),
    ),
    agent: { state: { tasks: true } },
  });
  const run = await admin.run({ state: { tasks: { a: { title: 'Pack' } } } });
  expect(run.state).toEqual({ tasks: { a: { title: 'Pack', status: 'done' } } });
  expect((await admin.get(`/v1/runs/${run.id}/state?seq=4`)).state.tasks.a.status).toBe('todo');

  const change = (tasks) => admin.send('PATCH', `/v1/runs/${run.id}/state`, { state: { tasks } });
  expect((await change({ b: { title: 'Ship' }, c: { status: 'todo' } })).body.issues).toMatchObject([
    { path: 'state.tasks.c' },
  ]);
  expect((await change({ a: null, b: { title: 'Ship' } })).body.status).toBe('completed');
  await admin.say(run, 'What is left?');
  expect(resultsIn(model).at(-1)).toBe('tasks/b {"title":"Ship","status":"todo"}');
});

it.each([
  [{ state: { task: true } }, 'Did you mean \\"tasks'],
  [{ state: { order: { schema: { type: 'objekt' } } } }, 'state.order.schema'],
  [{ forced: [{ tool: 'nope', when: 'start' }] }, 'no tool'],
  [{ forced: [{ tool: 'give_up', when: 'interval' }] }, 'turns or seconds'],
  [{ context: { keepTools: ['pay'] } }, 'not among'],
])('apply refuses an agent with %j', async (agent, hint) => {
  await expect(platform.setUp({ agent })).rejects.toThrow(hint);
});

const folder = sharedData('schemas');

describe.runIf(optional("The search among GitHub's tools", Boolean(folder), 'KEELSON_TEST_DATA has no schemas'))(
  "with GitHub's 117 tools",
  () => {
    function setUp(script, context = undefined) {
      const listed = JSON.parse(readFileSync(join(folder, 'github-mcp-tools.json'), 'utf8'));
      const tools = (listed.tools ?? listed).map(({ name, description, inputSchema: input }) => [
        name,
        { description, input },
      ]);
      return platform.setUp({ script, tools: Object.fromEntries(tools), agent: { context } });
    }

    it('the first request is ten times smaller, and what is found can be called', async () => {
      const all = await setUp(turns(), { toolTokens: 1_000_000 });
      const some = await setUp(
        turns(calls(['search_tools', { query: 'who am I: the authenticated user' }]), calls(['get_me'])),
      );
      await Promise.all([all.admin.run(), some.admin.run()]);
      const [whole, first, second] = [all.model.requests[0], ...some.model.requests];
      console.log(`The first request has ${first.raw.length} characters, and ${whole.raw.length} with all tools`);
      expect(whole.raw.length).toBeGreaterThan(10 * first.raw.length);
      expect(namesIn(second).slice(0, 4)).toEqual([...namesIn(first), 'get_me']);
      expect(some.sent.get_me).toHaveLength(1);
    });

    it('most searches find a fitting tool among the first five', async () => {
      const queries = Object.entries(TOOL_QUERIES);
      const { admin, model } = await setUp(turns(calls(...queries.map(([query]) => ['search_tools', { query }]))));
      await admin.run();
      const found = resultsIn(model).filter((result, index) =>
        result.split(/[:,] /).some((name) => queries[index][1].includes(name)),
      );
      console.log(`Recall at 5: ${found.length} of ${queries.length}`);
      expect(found.length / queries.length).toBeGreaterThan(0.6);
    });
  },
);
