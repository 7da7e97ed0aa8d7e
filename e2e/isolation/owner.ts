import { eventually } from '@keelson/testkit';
import { calls, turns } from '../support/platform.ts';

/** In every name and text of the owner, so that any of them is recognised in an answer to someone else. */
export const MARK = 'canary';

const named = (what) => `${MARK}-${what}`;

/** What the document cannot say about a valid body, by route. It is laid over the generated one. */
export const BODIES = {
  'POST /v1/waits/{id}/resolve': { resolution: 'happened' },
  'POST /v1/openapi-imports': { document: '{ "openapi": "3.1.0", "paths": {} }' },
  'POST /v1/kill-switches': { scope: 'agent', name: named('agent') },
  'PATCH /v1/memories/{id}': { text: 'Corrected' },
  'POST /v1/apply': { resources: [{ kind: 'Agent', name: 'borrower', model: named('model') }] },
};

/** Gives a tenant one of everything that a path can name. Add to it when the API gains a collection. */
export async function furnish(platform) {
  const admin = await platform.tenant();
  await admin.ok('PUT', `/v1/secrets/${named('secret')}`, { value: `whsec_${btoa(named('value').repeat(3))}` });
  const hook = { url: platform.world.serve().url, secrets: [{ secret: named('secret') }] };
  const fact = { text: named('memory'), evidence: named('evidence') };
  await admin.apply(
    platform.model(turns(calls(['remember', fact], [named('tool'), { note: named('argument') }])), {
      name: named('model'),
    }).resource,
    platform.tool(named('tool')).resource,
    { kind: 'McpServer', name: named('server'), url: hook.url, tools: [] },
    { kind: 'Policy', name: named('policy'), rules: [{ id: named('rule'), verdict: 'approve' }] },
    { kind: 'Agent', name: named('agent'), model: named('model'), memory: { atStart: 0 }, tools: [named('tool')] },
    { kind: 'Budget', name: named('budget'), scope: 'user', period: 'total', usd: 10 },
    { kind: 'Webhook', name: named('webhook'), events: ['*'], http: hook },
    { kind: 'Skill', name: named('skill'), description: named('description') },
    { kind: 'Service', name: named('service') },
    { kind: 'Context', name: named('context') },
  );
  await admin.ok('PUT', `/v1/contexts/${named('context')}/document?path=${named('path')}`, named('text'), {
    'content-type': 'text/plain',
  });
  const file = await admin.ok('POST', `/v1/files?name=${named('file')}`, named('content'));
  const request = { files: [file.id], agent: named('agent'), input: named('input'), onBehalfOf: { id: named('user') } };
  const credential = { service: named('service'), user: named('user'), accessToken: named('token') };
  await admin.ok('PUT', '/v1/credentials', credential);
  const cancelled = await admin.run(request);
  await admin.post(`/v1/runs/${cancelled.id}/cancel?wait=50`);
  await admin.send('POST', `/v1/runs/${cancelled.id}/messages`, { content: named('dead-letter') });
  const run = await admin.run({ ...request, externalId: named('external') });
  await admin.post('/v1/members', { name: named('member'), email: `${MARK}@example.com`, role: 'viewer' });
  await admin.post('/v1/kill-switches', { scope: 'model', name: named('model'), reason: named('reason') });
  await admin.post('/v1/runners', { name: named('runner'), tools: [{ name: named('offer') }] });
  await admin.ok('PUT', '/v1/retention', { days: 365 });
  await eventually(async () => (await admin.list('/v1/deliveries')).length > 0);

  /** The owner's things, by the names that fields of queries and bodies have for them. */
  const fields = {
    ...Object.fromEntries(
      ['agent', 'model', 'tool', 'user', 'webhook', 'service'].map((field) => [field, named(field)]),
    ),
    path: named('path'),
    query: MARK,
    runId: run.id,
    search: run.id,
    externalId: run.externalId,
  };
  return { admin, fields };
}

/** Fills each `{parameter}` from the owner's own list at the path before it, so that the thing is known to exist. */
export async function ownersPath({ admin }, template) {
  const [parameter, field] = /\{(\w+)\}/.exec(template) ?? [];
  if (!parameter) return template;
  const collection = template.slice(0, template.indexOf(parameter) - 1);
  const item = (await admin.send('GET', collection)).body?.items?.[0];
  const id = item?.[field] ?? item?.id ?? item?.name;
  if (id === undefined)
    throw new Error(`GET ${collection} lists no ${parameter}. Make one in furnish(), in e2e/isolation/owner.ts`);
  return ownersPath({ admin }, template.replace(parameter, encodeURIComponent(id)));
}
