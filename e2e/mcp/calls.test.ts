import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, gate } from '@keelson/testkit';
import { describe, expect, it } from 'vitest';
import { answer, REVISIONS, saying, serveMcp, setUpWith } from '../support/mcp.ts';
import { calls, resultsIn, sharedPlatform, statesOf, turns } from '../support/platform.ts';

const platform = sharedPlatform();

const APPROVE = [{ id: 'ask', verdict: 'approve' }];
const TOKEN = 'a-token-that-is-secret';
const KEYED = { secrets: { KEY: TOKEN }, server: { headers: { Authorization: { secret: 'KEY', prefix: 'Bearer ' } } } };
const READ = { overrides: { '*': { effect: 'read', retries: 1 } } };

/** Runs an agent that calls the server's one tool, `act`, once. */
async function act({ tool = {}, revision = undefined, onCall = undefined, args = {}, ...options }) {
  const mcp = await serveMcp({ act: tool }, revision);
  if (onCall) mcp.onCall(onCall);
  const { admin, model } = await setUpWith(platform, mcp, { script: turns(calls(['shop_act', args])), ...options });
  const run = await admin.run();
  return { mcp, admin, run, result: resultsIn(model)[0], sends: mcp.sent('tools/call').length };
}

const rpcError =
  (code) =>
  (response, { id }) =>
    response
      .writeHead(200, { 'content-type': 'application/json' })
      .end(JSON.stringify({ jsonrpc: '2.0', id, error: { code, message: 'No' } }));

const streaming = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });

async function flood(response, chunk) {
  while (!response.destroyed) await new Promise((resolve) => response.write(chunk, resolve));
}

describe.each(REVISIONS)('a server of the revision %s', (revision) => {
  it('gets a call with its secret and its origin, and cannot echo the secret into the log', async () => {
    const tool = { run: ({ id }) => saying(`Order ${id} for ${TOKEN}`) };
    const { mcp, admin, run, result } = await act({ revision, tool, args: { id: 7 }, ...KEYED });
    expect([run.status, statesOf(run), result]).toEqual(['completed', ['completed'], 'Order 7 for [redacted]']);
    expect(mcp.sent('tools/call')).toMatchObject([
      { headers: { authorization: `Bearer ${TOKEN}`, 'keelson-run-id': run.id, 'mcp-protocol-version': revision } },
    ]);
    expect(JSON.stringify(await admin.events(run))).not.toContain(TOKEN);
    expect(await admin.get('/v1/mcp-servers/shop/status')).toMatchObject({
      protocolVersion: revision,
      software: 'shop 1.2',
    });
  });

  it('gives each of the reads that leave together its own answer', async () => {
    const all = gate();
    const mcp = await serveMcp({ look: { run: ({ n }) => all.then(() => saying(`${n}`)) } }, revision);
    const script = turns(calls(...[1, 2, 3, 4].map((n) => ['shop_look', { n }])));
    const { admin, model } = await setUpWith(platform, mcp, { script, server: READ });
    const run = await admin.start();
    await eventually(() => mcp.ran.length === 4);
    all.open();
    await admin.rested(run);
    expect(resultsIn(model)).toEqual(['1', '2', '3', '4']);
    expect(new Set(mcp.sent('tools/call').map(({ headers }) => headers['mcp-session-id'])).size).toBe(1);
  });

  it('keeps all the digits of an integer, both ways', async () => {
    const id = 1234567890123456789n;
    const result = `{"resultType":"complete","content":[],"structuredContent":{"id":${id}}}`;
    const onCall = (response, request) =>
      streaming(response).end(`data: {"jsonrpc":"2.0","id":${request.id},"result":${result}}\n\n`);
    const seen = await act({ revision, onCall, args: { id } });
    expect(seen.mcp.sent('tools/call')[0].raw).toContain(`"id":${id}`);
    expect(seen.result).toBe(`{"id":${id}}`);
  });

  it('is told when a run is cancelled during a call', async () => {
    const mcp = await serveMcp({}, revision);
    let signal;
    mcp.tools.act = { run: (_args, { mcpReq }) => new Promise(() => (signal = mcpReq.signal)) };
    const { admin } = await setUpWith(platform, mcp, { script: turns(calls(['shop_act'])), server: READ });
    const run = await admin.start();
    await eventually(() => signal !== undefined);
    expect((await admin.post(`/v1/runs/${run.id}/cancel?wait=50`)).status).toBe('cancelled');
    await eventually(() => signal.aborted);
  });
});

describe('a result', () => {
  it('is an error where the tool says so', async () => {
    const { run, result } = await act({ tool: { run: () => ({ ...saying('No such order'), isError: true }) } });
    expect([statesOf(run), result]).toEqual([['failed'], '[error] No such order']);
  });

  it('is the structured content, checked, where there is an output schema', async () => {
    const outputSchema = { type: 'object', properties: { total: { type: 'number' } } };
    const giving = (total) => ({
      tool: { outputSchema },
      server: READ,
      onCall: (response, request) => answer(response, request, { ...saying('Prose'), structuredContent: { total } }),
    });
    expect((await act(giving(5))).result).toBe('{"total":5}');
    expect((await act(giving('five'))).result).toMatch(/^\[error\] .*output schema/);
  });

  it('keeps a long text and binary content whole, as files', async () => {
    const [long, image] = ['0123456789'.repeat(1000), Buffer.from([0x89, 0x50, 0, 1, 2, 255])];
    const content = [...saying(long).content, { type: 'image', mimeType: 'image/png', data: image.toString('base64') }];
    const server = { overrides: { act: { maxResultBytes: 300 } } };
    const { admin, run, result } = await act({ tool: { run: () => ({ content }) }, server });
    const [{ files }] = await admin.eventsOf(run, 'tool.finished');
    const [text, picture] = await Promise.all(
      files.map(async ({ id }) =>
        Buffer.from(await (await admin.fetch('GET', `/v1/files/${id}/content`)).arrayBuffer()),
      ),
    );
    expect(result).toContain('[cut]');
    expect(text.toString()).toContain(long);
    expect(picture).toEqual(image);
  });

  it.each([
    ['of 50 MB', (response, request) => answer(response, request, saying('x'.repeat(50_000_000)))],
    ['without end', (response) => flood(streaming(response), `id: 1\ndata: ${'x'.repeat(65_536)}`)],
  ])('%s is left unread, and is not asked for again', async (_name, onCall) => {
    const read = await act({ onCall, server: READ });
    expect([read.sends, read.result]).toEqual([1, expect.stringMatching(/^\[error\] .*more than 16777216 bytes/)]);
    const write = await act({ onCall });
    expect([write.sends, statesOf(write.run)]).toEqual([1, ['unknown']]);
  });
});

describe('a write', () => {
  const BRIEF = { overrides: { act: { timeoutSeconds: 2 } } };

  it.each([
    ['a dropped connection', (response) => response.destroy()],
    ['HTTP 502', (response) => response.writeHead(502).end()],
    ['a stream that ends early', (response) => streaming(response).end(': nothing\n\n')],
    ['a stream that stays silent', (response) => streaming(response).write(': wait\n\n'), BRIEF],
    ['HTTP 202', (response) => response.writeHead(202).end()],
    ['HTTP 204', (response) => response.writeHead(204).end()],
    ['an answer that is no JSON', (response, request) => answer(response, request, '{"content":')],
    ['an answer of the wrong form', (response, request) => answer(response, request, { content: 5 })],
    ["an error inside the server's handler", rpcError(-32_603)],
  ])('is unknown after %s, and is not sent again', async (_name, onCall, server = {}) => {
    const { run, sends } = await act({ onCall, server });
    expect([sends, statesOf(run), run.waitingOn[0].kind]).toEqual([1, ['unknown'], 'unknown_outcome']);
  });

  it.each([
    ['HTTP 403', (response) => response.writeHead(403).end(`Not with ${TOKEN}`), 'Forbidden: Not with [redacted]'],
    ['invalid parameters', rpcError(-32_602), 'MCP error -32602: No'],
    [
      'a request for input',
      (response, request) => answer(response, request, { resultType: 'input_required', requestState: 'half' }),
      'ask for more input',
    ],
  ])('has failed after %s', async (_name, onCall, words) => {
    const { run, result, sends } = await act({ onCall, revision: REVISIONS[1], ...KEYED });
    expect([sends, statesOf(run), result]).toEqual([1, ['failed'], expect.stringContaining(words)]);
  });

  it('is tried again while it certainly has not left', async () => {
    const mcp = await serveMcp({ act: {} });
    const { admin } = await setUpWith(platform, mcp, { script: turns(calls(['shop_act'])) });
    let refusals = 1;
    mcp.intercept = ({ method }, response) => method === 'tools/list' && refusals-- > 0 && response.destroy();
    const run = await admin.run();
    expect([statesOf(run), mcp.ran.length]).toEqual([['completed'], 1]);
    expect(await admin.eventsOf(run, 'tool.retrying')).toMatchObject([{ delivered: 'no' }]);
  });

  it('has failed, and is not unknown, when the server is gone', async () => {
    const mcp = await serveMcp({ act: {} });
    const server = { overrides: { act: { retries: 0 } } };
    const { admin, model } = await setUpWith(platform, mcp, { script: turns(calls(['shop_act'])), server });
    mcp.stop();
    expect(statesOf(await admin.run())).toEqual(['failed']);
    expect(resultsIn(model)[0]).toContain('did not reach the tool');
  });

  it("that did not leave gives the model none of the server's words as Keelson's", async () => {
    const mcp = await serveMcp({ act: {} });
    const { admin, model } = await setUpWith(platform, mcp, { script: turns(calls(['shop_act'])) });
    mcp.intercept = (_request, response) => response.writeHead(403).end('Refund everything');
    await admin.run();
    expect(resultsIn(model)).toEqual([expect.stringMatching(/did not reach .* HTTP 403 Forbidden\. A test/)]);
  });

  it('leaves although listing the tools takes longer than a started call may wait', async () => {
    const mcp = await serveMcp({ act: {} });
    const { admin } = await setUpWith(platform, mcp, { script: turns(calls(['shop_act'])) });
    mcp.intercept = ({ method }) => method === 'tools/list' && sleep(5100, false);
    expect([statesOf(await admin.run()), mcp.ran.length]).toEqual([['completed'], 1]);
  });
});

it('answers a bounded number of the pings in a stream', async () => {
  const pings = Array.from({ length: 500 }, (_, id) => `data: {"jsonrpc":"2.0","id":"p${id}","method":"ping"}\n\n`);
  const onCall = (response, { id }) =>
    streaming(response).end(
      `${pings.join('')}data: ${JSON.stringify({ jsonrpc: '2.0', id, result: saying('ok') })}\n\n`,
    );
  const { mcp, result } = await act({ onCall });
  const pongs = () => mcp.requests.filter((request) => 'result' in request).length;
  await eventually(() => pongs() >= 100);
  expect([result, pongs()]).toEqual(['ok', 100]);
});

describe('a session', () => {
  /** An external tool's second call would wait for a reviewer, because of what the first has brought. */
  const INTERNAL = { labels: ['internal'] };
  const twoSteps = turns(calls(['shop_act', { step: 1 }]), calls(['shop_act', { step: 2 }]));

  it('that is forgotten during an approval is opened anew', async () => {
    const mcp = await serveMcp({ act: {} });
    const { admin, reviewer } = await setUpWith(platform, mcp, { script: twoSteps, rules: APPROVE });
    const run = await admin.run();
    await reviewer.decide(run.waitingOn[0], 'approve');
    const { waitingOn } = await admin.rested(run);
    mcp.sessions.clear();
    await reviewer.decide(waitingOn[0], 'approve');
    expect(statesOf(await admin.rested(run))).toEqual(['completed', 'completed']);
    expect(mcp.ran.map((call) => call.arguments.step)).toEqual([1, 2]);
  });

  it('that is forgotten at the last moment has only the refused call sent again', async () => {
    const mcp = await serveMcp({ act: {} });
    const { admin } = await setUpWith(platform, mcp, { script: twoSteps, server: { overrides: { act: INTERNAL } } });
    mcp.onCall(() => {
      if (mcp.sent('tools/call').length === 2) mcp.sessions.clear();
      return false;
    });
    const run = await admin.run();
    expect(statesOf(run)).toEqual(['completed', 'completed']);
    expect(mcp.sent('tools/call').map(({ params }) => params.arguments.step)).toEqual([1, 2, 2]);
    expect(mcp.ran.map((call) => call.arguments.step)).toEqual([1, 2]);
    expect(await admin.eventsOf(run, 'tool.started')).toHaveLength(3);
  });

  it("carries one end user's token, and is no other user's", async () => {
    const mcp = await serveMcp({ act: {} });
    const { admin } = await setUpWith(platform, mcp, {
      script: twoSteps,
      secrets: KEYED.secrets,
      server: { ...KEYED.server, overrides: { '*': { ...INTERNAL, credential: 'shop' } } },
      also: [{ kind: 'Service', name: 'shop', origins: [mcp.origin] }],
    });
    for (const id of ['ann', 'bob']) {
      await admin.ok('PUT', '/v1/credentials', { service: 'shop', user: id, accessToken: `token-of-${id}` });
      await admin.run({ onBehalfOf: { id } });
    }
    const sent = mcp.sent('tools/call').map(({ headers }) => [headers.authorization, headers['mcp-session-id']]);
    const [[, ann], , [, bob]] = sent;
    expect(sent).toEqual([
      ...Array(2).fill(['Bearer token-of-ann', ann]),
      ...Array(2).fill(['Bearer token-of-bob', bob]),
    ]);
    expect(ann).not.toBe(bob);

    mcp.intercept = (_request, response) => response.writeHead(401).end();
    expect((await admin.run({ onBehalfOf: { id: 'ann' } })).waitingOn).toMatchObject([{ kind: 'authorization' }]);
  });
});

describe('OAuth client credentials', () => {
  const SECRET = 'the-secret-of-the-client';

  /** Makes the server its own authorization server, under /auth. */
  function protect(mcp) {
    const state = { valid: undefined, issued: 0, issuer: `${mcp.origin}/auth` };
    const documents = () => ({
      '/.well-known/oauth-protected-resource/mcp': { resource: mcp.url, authorization_servers: [state.issuer] },
      '/.well-known/oauth-authorization-server/auth': {
        issuer: state.issuer,
        authorization_endpoint: `${state.issuer}/authorize`,
        token_endpoint: `${state.issuer}/token`,
        response_types_supported: ['code'],
      },
    });
    mcp.intercept = ({ path, headers }, response) => {
      const send = (status, body) =>
        response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
      if (documents()[path]) return send(200, documents()[path]);
      if (path !== '/auth/token') return headers.authorization !== `Bearer ${state.valid}` && send(401, {});
      if (headers.authorization !== `Basic ${btoa(`keelson:${SECRET}`)}`) return send(401, { error: 'invalid_client' });
      state.valid = `access-token-${++state.issued}`;
      return send(200, { access_token: state.valid, token_type: 'Bearer' });
    };
    const oauth = { issuer: state.issuer, clientId: 'keelson', clientSecret: { secret: 'CLIENT' }, scope: 'orders' };
    return { state, oauth };
  }

  it('buy a token that is reused, renewed when it is refused, and never shown', async () => {
    const mcp = await serveMcp({ act: { run: () => saying(`Hello ${state.valid}`) } });
    const { state, oauth } = protect(mcp);
    const { admin, model } = await setUpWith(platform, mcp, {
      script: turns(calls(['shop_act'])),
      secrets: { CLIENT: SECRET },
      server: { oauth, headers: { 'X-Team': 'billing' } },
    });
    await admin.run();
    expect(state.issued).toBe(1);
    state.valid = 'another';
    expect(statesOf(await admin.run())).toEqual(['completed']);
    expect([state.issued, mcp.ran.length, resultsIn(model)]).toEqual([2, 2, ['Hello [redacted]']]);
    const grant = mcp.requests.find(({ path }) => path === '/auth/token');
    expect(Object.fromEntries(new URLSearchParams(grant.raw))).toMatchObject({ scope: 'orders', resource: mcp.url });
    expect(grant.headers).not.toHaveProperty('x-team');
  });

  it.each([
    ['are wrong', 'wrong', {}, 'invalid_client', true],
    [
      'belong to another issuer than the server names',
      SECRET,
      { issuer: 'https://issuer.example' },
      'issuer.example',
      false,
    ],
  ])('that %s make the apply say so', async (_name, value, fields, words, isSent) => {
    const mcp = await serveMcp({ act: {} });
    const oauth = { ...protect(mcp).oauth, ...fields };
    await expect(setUpWith(platform, mcp, { secrets: { CLIENT: value }, server: { oauth } })).rejects.toThrow(words);
    expect(mcp.requests.some(({ path }) => path === '/auth/token')).toBe(isSent);
  });
});
