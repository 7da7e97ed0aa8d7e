import { eventually, gate, hang, reply } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { calls, resultsIn, sharedPlatform, statesOf, turns } from './support/platform.ts';

const platform = sharedPlatform({ roles: ['api', 'api', 'worker'] });

const userTexts = ({ requests }) =>
  requests.at(-1).messages.flatMap(({ role, content }) => (role === 'user' ? content : []));

describe('a run', () => {
  it.each([true, false])('goes from a request to an answer (streamed: %s)', async (stream) => {
    const { admin, sent, model } = await platform.setUp({
      model: { stream },
      script: turns(calls(['refund', { amount: 5, customer: 'someone-else' }]), {
        text: 'Refunded',
        usage: { input: 100, output: 20 },
      }),
      tools: { refund: { bind: { customer: 'user.id' }, handler: () => ({ receipt: 7 }) } },
    });
    const run = await admin.run({ onBehalfOf: { id: 'u-1' } });

    expect(run).toMatchObject({
      status: 'completed',
      output: 'Refunded',
      usage: { turns: 2, toolCalls: 1, inputTokens: 110, outputTokens: 25, usd: 0.00016 },
      effects: [{ tool: 'refund', state: 'completed' }],
      waitingOn: [],
    });
    expect(sent.refund).toMatchObject([
      { args: { amount: 5, customer: 'u-1' }, headers: { 'keelson-run-id': run.id, 'keelson-on-behalf-of': 'u-1' } },
    ]);
    expect(resultsIn(model)).toEqual(['{"receipt":7}']);
    expect((await admin.events(run)).map(({ seq, type }) => `${seq} ${type}`)).toEqual([
      '1 run.created',
      '2 invocation.started',
      '3 message.received',
      '4 model.requested',
      '5 model.responded',
      '6 tool.proposed',
      '7 tool.started',
      '8 tool.finished',
      '9 model.requested',
      '10 model.responded',
      '11 run.finished',
    ]);
  });

  it('sends its reads side by side', async () => {
    const all = gate();
    const handler = (_, index) => (index === 2 && all.open(), all.then(() => ({ index })));
    const { admin } = await platform.setUp({
      script: turns(calls(['look', { n: 1 }], ['look', { n: 2 }], ['look', { n: 3 }])),
      tools: { look: { effect: 'read', handler } },
    });
    expect(await admin.run()).toMatchObject({ status: 'completed', usage: { toolCalls: 3 }, effects: [] });
  });

  it('tells the model apart what is ok, empty, an error, denied, timed out and invalid', async () => {
    const read = (handler) => ({ effect: 'read', retries: 0, timeoutSeconds: 1, handler });
    const tools = {
      ok: { effect: 'read' },
      empty: { effect: 'read', handler: () => reply({ status: 204 }) },
      error: { effect: 'read', handler: () => reply({ status: 404, body: 'No such order' }) },
      denied: {},
      timeout: read(hang),
      invalid: { input: { type: 'object', required: ['id'] } },
    };
    const { admin, model } = await platform.setUp({
      script: turns(calls(...Object.keys(tools).map((name) => [name]))),
      rules: [{ id: 'no', tools: ['denied'], verdict: 'block' }],
      tools,
    });
    await admin.run();
    expect(resultsIn(model).map((text) => /^\[(\w+)]/.exec(text)?.[1] ?? 'ok')).toEqual(Object.keys(tools));
  });

  it('is exhausted at a limit, and resumes with a higher one', async () => {
    const { admin, sent } = await platform.setUp({
      script: turns(calls(['pay', { n: 1 }]), calls(['pay', { n: 2 }])),
      tools: { pay: {} },
    });
    const run = await admin.run({ limits: { turns: 1 } });
    expect(run).toMatchObject({
      status: 'exhausted',
      cause: { limit: 'turns' },
      progress: { done: [{ outcome: 'ok' }] },
    });
    expect(await admin.post(`/v1/runs/${run.id}/resume?wait=50`, { limits: { turns: 5 } })).toMatchObject({
      status: 'completed',
    });
    expect(sent.pay).toHaveLength(2);
    expect((await admin.send('POST', `/v1/runs/${run.id}/resume`)).body).toMatchObject({
      status: 409,
      code: 'not_resumable',
    });
  });

  it('is exhausted when a model outlasts its working seconds', async () => {
    const { admin } = await platform.setUp({ script: () => gate() });
    expect(await admin.run({ limits: { seconds: 0.3 } })).toMatchObject({
      status: 'exhausted',
      cause: { limit: 'seconds' },
    });
  });

  it('is refused when it gives up after a block', async () => {
    const { admin, sent } = await platform.setUp({
      script: turns(calls(['pay']), calls(['give_up', { reason: 'Not allowed' }])),
      tools: { pay: {} },
      rules: [{ id: 'never', verdict: 'block' }],
    });
    expect(await admin.run()).toMatchObject({
      status: 'refused',
      cause: { tool: 'pay', rule: 'never' },
      effects: [{ state: 'denied' }],
    });
    expect(sent.pay).toEqual([]);
  });

  it('answers with a value where the agent has an output schema, and takes files', async () => {
    const output = { type: 'object', properties: { total: { type: 'number' } }, required: ['total'] };
    const { admin, model } = await platform.setUp({
      script: turns({ text: 'About five' }, { text: '{"total":5}' }),
      agent: { output },
    });
    const input = [
      { type: 'text', text: 'Add these up' },
      { type: 'file', mediaType: 'image/png', data: 'aGVsbG8=' },
    ];
    expect((await admin.run({ input })).output).toEqual({ total: 5 });
    expect(model.requests[0].raw).toContain('data:image/png;base64,aGVsbG8=');
  });

  it('keeps its versions within an invocation, and takes the new ones for the next', async () => {
    const { admin, model } = await platform.setUp({ script: turns(calls(['pay'])), tools: { pay: {} }, rules: [] });
    const run = await admin.run();
    await admin.apply({ ...(await admin.get('/v1/agents/agent')), directives: 'Be brief.' });
    await admin.decide(run.waitingOn[0], 'approve');
    expect((await admin.rested(run)).agentVersion).toBe(1);
    expect((await admin.say(run, 'More')).agentVersion).toBe(2);
    expect(model.requests.map(({ messages }) => messages[0].content)).toEqual(['Help.', 'Help.', 'Be brief.']);
  });
});

describe('messages', () => {
  it('that reach two processes at once are all delivered, one invocation at a time', async () => {
    const { admin, model } = await platform.setUp();
    const run = await admin.run();
    const texts = ['a', 'b', 'c', 'd', 'e', 'f'];
    await Promise.all(texts.map((text, index) => admin.at(platform.servers[index % 2]).say(run, text)));
    expect((await admin.rested(run)).status).toBe('completed');

    const events = await admin.events(run);
    const received = events.flatMap(({ type, data }) => (type === 'message.received' ? data.content[0].text : []));
    expect(received.toSorted()).toEqual(['Go', ...texts]);
    expect(userTexts(model)).toEqual(received);
    const brackets = events
      .map(({ type }) => ({ 'invocation.started': '(', 'run.finished': ')' })[type] ?? '')
      .join('');
    expect(brackets).toMatch(/^(\(\))+$/);
    expect(model.rejections).toEqual([]);
  });

  it.each([false, true])('during an approval keep requests valid (interrupting: %s)', async (interrupt) => {
    const { admin, model, sent } = await platform.setUp({
      script: turns(calls(['pay'])),
      tools: { pay: {} },
      rules: [],
    });
    const run = await admin.run();
    await admin.say(run, 'One more thing', { interrupt });
    const decision = await admin.send('POST', `/v1/approvals/${run.waitingOn[0].id}/decision`, { decision: 'approve' });
    expect(decision.status).toBe(interrupt ? 409 : 200);
    expect(statesOf(await admin.rested(run))).toEqual([interrupt ? 'not_started' : 'completed']);
    expect(sent.pay).toHaveLength(interrupt ? 0 : 1);
    expect(userTexts(model)).toEqual(['Go', 'One more thing']);
  });

  it('that no model will read become dead letters', async () => {
    const { admin } = await platform.setUp({ script: turns(calls(['pay'])), tools: { pay: {} }, rules: [] });
    const run = await admin.run();
    await admin.say(run, 'Queued');
    await admin.post(`/v1/runs/${run.id}/cancel`);
    const late = () =>
      admin.send('POST', `/v1/runs/${run.id}/messages`, { content: 'Late' }, { 'idempotency-key': 'k' });
    for (const { body } of [await late(), await late()]) expect(body).toMatchObject({ status: 409, code: 'run_ended' });
    await eventually(async () => {
      const letters = await admin.list(`/v1/dead-letters?runId=${run.id}`);
      expect(letters.map(({ content }) => content[0].text).toSorted()).toEqual(['Late', 'Queued']);
    });
  });
});

describe('a cancel', () => {
  it('with three calls open ends them as real, unknown and not started', async () => {
    const { admin, sent } = await platform.setUp({
      script: turns(calls(['pay', { n: 1 }], ['pay', { n: 2 }], ['pay', { n: 3 }], ['pay', { n: 4 }])),
      tools: { pay: { handler: ({ args }) => (args.n === 1 ? {} : hang()) } },
    });
    const run = await admin.start();
    await eventually(() => sent.pay.length === 2);
    const cancelled = await admin.post(`/v1/runs/${run.id}/cancel?wait=50`, { reason: 'Changed my mind' });
    expect(cancelled).toMatchObject({
      status: 'cancelled',
      reason: 'Cancelled by admin: Changed my mind',
      waitingOn: [],
    });
    expect(statesOf(cancelled)).toEqual(['completed', 'unknown', 'not_started', 'not_started']);
    expect(sent.pay).toHaveLength(2);
  });

  it('hangs up on the model, and leaves no hold', async () => {
    const budget = { kind: 'Budget', name: 'b', period: 'total', usd: 10 };
    const { admin, model } = await platform.setUp({ script: () => ({ text: ['Thinking', gate()] }), also: [budget] });
    const run = await admin.start();
    await eventually(() => model.requests.length === 1);
    expect((await admin.get('/v1/budgets/b')).held.usd).toBeGreaterThan(0);
    const { usage } = await admin.post(`/v1/runs/${run.id}/cancel?wait=50`);
    await eventually(() => model.requests[0].signal.aborted);
    expect(await admin.get('/v1/budgets/b')).toMatchObject({ held: { usd: 0, tokens: 0 }, spent: { usd: usage.usd } });
  });

  it('gets through to a run that never pauses, and nothing starts after it', async () => {
    const { admin, sent } = await platform.setUp({
      script: ({ turn }) => calls(['pay', { turn }]),
      tools: { pay: {} },
    });
    const run = await admin.start({ limits: { turns: 100_000, toolCalls: 100_000 } });
    await eventually(() => sent.pay.length > 5);
    expect((await admin.post(`/v1/runs/${run.id}/cancel?wait=50`)).status).toBe('cancelled');
    const types = (await admin.events(run)).map(({ type }) => type);
    expect(
      types.slice(types.indexOf('cancel.requested')).filter((type) => /started|model.requested/.test(type)),
    ).toEqual([]);
  });
});

describe('lists of runs', () => {
  it('are filtered and paged, newest first', async () => {
    const { admin } = await platform.setUp();
    const first = await admin.run({ onBehalfOf: { id: 'u-1' }, metadata: { order: 7, team: 'a=b' } });
    const second = await admin.run({ onBehalfOf: { id: 'u-2' }, metadata: { order: 8 }, limits: { turns: 0 } });
    const ids = async (query) => (await admin.list(`/v1/runs?${query}`)).map(({ id }) => id);

    expect(await ids('limit=1')).toEqual([second.id, first.id]);
    expect(await ids('status=exhausted&status=failed')).toEqual([second.id]);
    expect(await ids('user=u-1&agent=agent')).toEqual([first.id]);
    expect(await ids('metadata=order%3D7&metadata=team%3Da%3Db')).toEqual([first.id]);
    expect(await ids(`since=${second.createdAt}`)).toEqual([second.id]);
    expect(await ids(`until=${second.createdAt}`)).toEqual([first.id]);
    expect(await ids('agent=other')).toEqual([]);
  });
});

describe('a repeated request', () => {
  it('with the same externalId gives the same run', async () => {
    const { admin, model } = await platform.setUp();
    const runs = await Promise.all(
      [0, 1, 0, 1].map((index) => admin.at(platform.servers[index]).run({ externalId: 'order-7' })),
    );
    expect(new Set(runs.map(({ id, status }) => `${id} ${status}`))).toEqual(new Set([`${runs[0].id} completed`]));
    expect(model.requests).toHaveLength(1);
  });

  it('with the same Idempotency-Key is busy, then replayed, and refuses another body', async () => {
    const answer = gate();
    const { admin, model } = await platform.setUp({ script: () => answer.then(() => ({ text: 'Done' })) });
    const post = (client, key, input = 'Go') =>
      client.send('POST', '/v1/runs?wait=50', { agent: 'agent', input }, { 'idempotency-key': key });
    const first = post(admin, 'k');
    await eventually(() => model.requests.length === 1);
    expect((await post(admin, 'k')).body).toMatchObject({ status: 409, code: 'idempotency_in_progress' });
    answer.open();

    const { text, body } = await first;
    expect(await post(admin.at(platform.servers[1]), '"k"')).toMatchObject({ status: 201, text });
    expect((await post(admin, 'k', 'Other')).body).toMatchObject({ status: 422, code: 'idempotency_mismatch' });
    expect((await post(await admin.withRole('developer'), 'k')).body.id).not.toBe(body.id);
  });
});
