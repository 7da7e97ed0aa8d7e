import { describe, expect, it } from 'vitest';
import { sharedPlatform } from './support/platform.ts';

const platform = sharedPlatform();

// Nothing here starts a run, so these addresses are never contacted.
const model = {
  kind: 'Model',
  name: 'main',
  provider: 'openai-compatible',
  model: 'local',
  baseUrl: 'http://127.0.0.1:9/v1',
  price: { input: 0, output: 0 },
};
const tool = (name, fields = {}) => ({ kind: 'Tool', name, http: { url: 'http://127.0.0.1:9/tool' }, ...fields });
const agent = { kind: 'Agent', name: 'support', model: 'main', tools: ['refund'] };
const policy = (rule) => ({ kind: 'Policy', name: 'p', rules: [{ id: 'r', verdict: 'allow', ...rule }] });

const YAML = `kind: Tool
name: refund
description: Rückerstattung
input: { type: object, properties: { id: { type: integer, maximum: 9223372036854775807 } } }
http: { url: "http://127.0.0.1:9/tool" }
---
kind: Budget
name: monthly
period: month
usd: 500
`;

const actionsOf = ({ changes }) => changes.map(({ action, version }) => `${action} ${version}`);

describe('apply', () => {
  it('makes a version of what changed, and of nothing on a dry run', async () => {
    const admin = await platform.tenant();
    expect(actionsOf(await admin.apply(agent, model, tool('refund')))).toEqual(['created 1', 'created 1', 'created 1']);
    const resources = [model, tool('refund', { description: 'New' })];
    expect(actionsOf(await admin.post('/v1/apply?dryRun=true', { resources }))).toEqual(['unchanged 1', 'updated 2']);
    expect((await admin.get('/v1/tools/refund')).version).toBe(1);
    await admin.apply(...resources);
    expect(await admin.list('/v1/tools/refund/versions?limit=1')).toMatchObject([
      { version: 2, description: 'New', appliedBy: 'admin' },
      { version: 1 },
    ]);
    expect(actionsOf(await admin.apply(await admin.get('/v1/tools/refund')))).toEqual(['unchanged 2']);
  });

  it('lets one of several editors replace the version that they all expect', async () => {
    const admin = await platform.tenant();
    const save = (description, version) =>
      admin.send('POST', '/v1/apply', {
        resources: [tool('refund', { description }), tool(description)],
        expectedVersions: { 'Tool/refund': version },
      });
    for (const version of [null, 1]) {
      const answers = await Promise.all(['a', 'b', 'c'].map((editor) => save(`${editor}${version}`, version)));
      expect(answers.map(({ status }) => status).toSorted((one, other) => one - other)).toEqual([200, 409, 409]);
    }
    expect(await admin.list('/v1/tools')).toHaveLength(3);
    expect((await save('late', 1)).body).toMatchObject({
      code: 'version_conflict',
      detail: 'Tool/refund: It was expected at version 1, but is at version 2 now',
    });
    await admin.ok('DELETE', '/v1/tools/refund');
    expect((await save('revived', 2)).body.detail).toContain('does not exist any more');
    expect((await save('anew', null)).status).toBe(200);

    const misspelt = { resources: [tool('refund')], expectedVersions: { 'tool/refund': 4 } };
    expect((await admin.send('POST', '/v1/apply', misspelt)).body).toMatchObject({
      code: 'invalid_request',
      detail: expect.stringContaining('Did you mean "Tool/refund"?'),
    });
  });

  it('takes turns with other applies', async () => {
    const admin = await platform.tenant();
    await Promise.all(
      ['a', 'b', 'c', 'd', 'e'].map((name) => admin.apply(tool(name), tool('shared', { description: name }))),
    );
    expect((await admin.list('/v1/tools?limit=2')).map(({ name, version }) => name + version)).toEqual([
      'a1',
      'b1',
      'c1',
      'd1',
      'e1',
      'shared5',
    ]);
  });

  it.each([
    ['as it is', YAML],
    ['with a byte order mark and CRLF', `\ufeff${YAML.replaceAll('\n', '\r\n')}`],
    ['with empty documents', `---\n# Tools\n---\n${YAML}---\n`],
  ])('reads YAML %s', async (_, text) => {
    const admin = await platform.tenant();
    expect(actionsOf(await admin.ok('POST', '/v1/apply', text, { 'content-type': 'application/yaml' }))).toHaveLength(
      2,
    );
    expect(await admin.get('/v1/tools/refund')).toMatchObject({
      description: 'Rückerstattung',
      input: { properties: { id: { maximum: 9223372036854775807n } } },
    });
  });

  it.each([
    [{ ...agent, directive: 'Help' }, 'Did you mean "directives"?'],
    [{ ...agent, kind: 'agent' }, 'Did you mean "Agent"?'],
    [{ ...agent, tools: ['refunds'] }, 'tools[0]: There is no tool "refunds". Did you mean "refund"?'],
    [{ ...agent, output: { type: 'text' } }, 'output: schema/type'],
    [{ ...model, price: undefined }, 'price: { input: 0, output: 0 } for a local model'],
    [{ ...model, apiKey: { secret: 'KEY' } }, 'PUT /v1/secrets/KEY'],
    [{ ...model, apiKey: 'sk-plain' }, 'apiKey'],
    [tool('t', { http: { url: 'file:///etc/hosts' } }), 'http.url'],
    [tool('t', { bind: { id: 'usr.id' } }), 'bind.id: Unknown variable: usr'],
    [tool('give_up'), 'built-in'],
    [policy({ when: 'args.amount >' }), 'Policy/p: rules[0].when'],
    [policy({ tools: ['refnud'] }), 'rules[0].tools[0]'],
    [{ kind: 'Budget', name: 'b', period: 'month' }, 'usd, tokens or both'],
    [tool('bystander'), 'twice'],
  ])('changes nothing, and says why, case %#', async (resource, detail) => {
    const admin = await platform.tenant();
    await admin.apply(model, tool('refund'), agent);
    const { body } = await admin.send('POST', '/v1/apply', { resources: [tool('bystander'), resource] });
    expect(body).toMatchObject({ status: 422, code: 'invalid_resources', detail: expect.stringContaining(detail) });
    expect((await admin.send('GET', '/v1/tools/bystander')).status).toBe(404);
  });

  it('takes a known model without a price, and warns of an unknown one', async () => {
    const admin = await platform.tenant();
    await admin.ok('PUT', '/v1/secrets/KEY', { value: 'unused' });
    const known = { kind: 'Model', name: 'main', provider: 'openai', model: 'gpt-4o', apiKey: { secret: 'KEY' } };
    const { warnings } = await admin.apply(known, tool('refund'), agent, { ...model, name: 'spare', price: undefined });
    expect(warnings).toMatchObject([{ resource: 'Model/spare', path: 'price' }]);
  });
});

it('deletes only what nothing uses, and a name that returns goes on from its last version', async () => {
  const admin = await platform.tenant();
  await admin.ok('PUT', '/v1/secrets/KEY', { value: 'value' });
  await admin.apply({ ...model, apiKey: { secret: 'KEY' } }, tool('refund'), agent);
  for (const path of ['tools/refund', 'models/main', 'secrets/KEY'])
    expect((await admin.send('DELETE', `/v1/${path}`)).status).toBe(409);
  for (const path of ['agents/support', 'tools/refund', 'models/main', 'secrets/KEY'])
    await admin.ok('DELETE', `/v1/${path}`);
  expect([await admin.list('/v1/tools'), await admin.list('/v1/secrets')]).toEqual([[], []]);
  expect(actionsOf(await admin.apply(tool('refund')))).toEqual(['created 3']);
});

describe('a developer', () => {
  const keyed = (url) => ({ http: { url, headers: { 'X-Key': { secret: 'KEY' } } } });
  const guarded = { labels: ['irreversible'], bind: { id: 'user.id' } };

  async function developer() {
    const admin = await platform.tenant();
    await admin.ok('PUT', '/v1/secrets/KEY', { value: 'value' });
    const tools = [
      tool('refund'),
      tool('look', { effect: 'read' }),
      tool('wipe', guarded),
      tool('keyed', keyed('http://127.0.0.1:9/a')),
    ];
    const scoped = { ...policy({ tools: ['look'], verdict: 'block' }), name: 'scoped', agents: ['support'] };
    const money = [
      { ...model, name: 'paid', model: 'paid', price: { input: 1, output: 2 } },
      { kind: 'Budget', name: 'all', period: 'day', usd: 1 },
    ];
    await admin.apply(model, ...tools, agent, policy({ tools: ['refund*'] }), scoped, ...money);
    return admin.withRole('developer');
  }

  it('changes agents, models and tools', async () => {
    const changes = [
      { ...agent, directives: 'New' },
      { ...model, model: 'other' },
      tool('refund', { description: 'New' }),
      tool('wipe', { ...guarded, http: { url: 'http://127.0.0.1:9/moved' } }),
      tool('new', { labels: ['external'], ...keyed('http://127.0.0.1:9/b') }),
      policy({ tools: ['refund*'] }),
    ];
    expect(actionsOf(await (await developer()).apply(...changes))).toEqual([
      ...Array(4).fill('updated 2'),
      'created 1',
      'unchanged 1',
    ]);
  });

  it('cannot loosen the gate', async () => {
    const client = await developer();
    const loosenings = [
      policy({}),
      { kind: 'Budget', name: 'b', period: 'day', usd: 1 },
      { ...model, name: 'cheap', model: 'paid' },
      { ...model, name: 'paid', model: 'other' },
      { ...agent, name: 'copy', tools: ['look'] },
      tool('new', { effect: 'read' }),
      tool('new', { labels: ['trusted'] }),
      tool('refund_more'),
      tool('refund', { effect: 'idempotent' }),
      tool('refund', { http: { url: 'http://127.0.0.1:9/elsewhere' } }),
      tool('look', { effect: 'read', http: { url: 'http://127.0.0.1:9/delete' } }),
      tool('wipe', { ...guarded, labels: [] }),
      tool('wipe', { ...guarded, bind: {} }),
      tool('keyed', keyed('http://127.0.0.1:10/a')),
      { ...model, baseUrl: 'http://127.0.0.1:10/v1', apiKey: { secret: 'KEY' } },
    ];
    for (const resource of loosenings) {
      const { body } = await client.send('POST', '/v1/apply', { resources: [resource] });
      expect(body, JSON.stringify(resource)).toMatchObject({
        status: 403,
        detail: expect.stringContaining('Only an admin'),
      });
    }
    for (const path of ['policies/p', 'tools/wipe'])
      expect((await client.send('DELETE', `/v1/${path}`)).status).toBe(403);
  });
});
