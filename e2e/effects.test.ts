import { offboarding } from '@keelson/offboarding';
import { dropConnection, eventually, reply } from '@keelson/testkit';
import { beforeAll, describe, expect, it } from 'vitest';
import { setUpExample } from './support/examples.ts';
import { calls, resultsIn, sharedPlatform, statesOf, turns } from './support/platform.ts';
import { workersOf } from './support/workers.ts';

const PUBLIC_URL = 'https://keelson.example.com';
const platform = sharedPlatform({
  roles: ['api'],
  env: { KEELSON_LEASE_SECONDS: '2', KEELSON_PUBLIC_URL: PUBLIC_URL },
});

describe('the offboarding example', () => {
  const startWorker = workersOf(platform);

  it('reports what happened to each account, although its worker is killed while polling', async () => {
    const { admin, reviewer, url } = await setUpExample(platform, offboarding);
    const batchesOf = async ({ id }) => (await fetch(`${url}/identity/runs/${id}`)).json();
    const worker = await startWorker();
    const run = await admin.start({ agent: 'offboarder' });
    await eventually(async () =>
      (await admin.eventsOf(run, 'tool.started')).some(({ callId }) => callId.includes('poll')),
    );
    await worker.kill();

    const [approval] = await admin.list('/v1/approvals');
    expect(approval.items).toHaveLength(8);
    expect((await batchesOf(run))[0].jobs).toHaveLength(112);
    await startWorker();
    await expect
      .poll(async () => (await admin.get(`/v1/approvals/${approval.id}`)).preview.result)
      .toContain('admin role');
    await reviewer.decide(approval, 'approve', undefined, { items: [0, 1, 2, 3, 4, 5] });

    const ended = await admin.reaches(run);
    expect(ended).toMatchObject({
      status: 'completed',
      effects: [{ items: { completed: 117, failed: 1, denied: 2 } }],
    });
    expect(ended.output).toContain('117 deactivated, 1 failed, 2 left unchanged');
    const accounts = (await batchesOf(run)).flatMap(({ jobs }) => jobs.map(({ account }) => account));
    expect(accounts.filter((account, index) => accounts.indexOf(account) !== index)).toEqual(['user-042']);
    expect(accounts).toHaveLength(119);

    await admin.apply({
      kind: 'Policy',
      name: 'undo',
      rules: [{ id: 'undo', tools: ['reactivate_accounts'], verdict: 'allow' }],
    });
    const env = { KEELSON_URL: admin.url, KEELSON_API_KEY: admin.key };
    const { stdout } = await platform.stack.cli(['runs', 'compensate', run.id, '--json'], env);
    expect(JSON.parse(stdout).effects[0].items).toEqual({ completed: 0, failed: 1, denied: 2, compensated: 117 });
  });
});

describe('over HTTP', () => {
  beforeAll(() => platform.stack.start('worker').then(() => {}));
  const script = turns(calls(['pay', { id: 7 }]));

  it('a signed callback ends a job, and a forged one does not', async () => {
    const job = { callback: true, failed: '!result.paid' };
    const { admin, sent, model } = await platform.setUp({
      script,
      tools: { pay: { job, handler: () => reply({ status: 202 }) } },
    });
    const run = await admin.run();
    expect(run).toMatchObject({ waitingOn: [{ kind: 'job' }], effects: [{ state: 'accepted' }] });
    const path = sent.pay[0].headers['keelson-callback-url'].replace(PUBLIC_URL, '');
    const outsider = Object.assign(admin.at(admin), { key: undefined });
    expect((await outsider.send('POST', `${path.slice(0, -3)}AAA`, { paid: true })).status).toBe(404);
    await outsider.post(path, { paid: true });
    expect(statesOf(await admin.reaches(run))).toEqual(['completed']);
    expect(resultsIn(model)).toEqual(['{"paid":true}']);
    expect(JSON.stringify(await admin.events(run))).not.toContain(path.split('/').at(-1));
  });

  it('a job is polled at the Location of its 202', async () => {
    const job = {
      poll: { tool: 'status', args: { id: 'location.split("/")[2]' }, everySeconds: 0.1 },
      done: 'result.done',
    };
    const { admin, sent } = await platform.setUp({
      script,
      tools: {
        pay: { job, handler: () => reply({ status: 202, headers: { location: '/jobs/j9' } }) },
        status: { effect: 'read', handler: (_, index) => ({ done: index > 0 }) },
      },
    });
    expect(statesOf(await admin.reaches(await admin.start()))).toEqual(['completed']);
    expect(sent.status.map(({ args }) => args)).toEqual([{ id: 'j9' }, { id: 'j9' }]);
  });

  it('a probe settles a dropped connection, and the write is not sent again', async () => {
    const { admin, sent } = await platform.setUp({
      script,
      tools: {
        pay: { reconcile: { tool: 'find', happened: 'result.paid' }, handler: dropConnection },
        find: { effect: 'read', handler: () => ({ paid: true }) },
      },
    });
    expect(await admin.run()).toMatchObject({ status: 'completed', effects: [{ state: 'completed' }] });
    expect(sent.pay).toHaveLength(1);
  });

  it('a write to a record that has changed comes back as "read it again"', async () => {
    const { admin, sent, model } = await platform.setUp({
      script: turns(calls(['find', { id: 7 }]), calls(['pay', { id: 7 }])),
      tools: {
        pay: {
          unchanged: { tool: 'find', version: 'result.etag', ifMatch: true },
          handler: () => reply({ status: 412 }),
        },
        find: { effect: 'read', handler: () => ({ etag: '"v1"' }) },
      },
    });
    expect(statesOf(await admin.run())).toEqual(['failed']);
    expect(sent.pay[0].headers['if-match']).toBe('"v1"');
    expect(resultsIn(model).at(-1)).toContain('Read it again');
  });

  it('the long description and the examples are read on demand', async () => {
    const { admin, model } = await platform.setUp({
      script: turns(calls(['describe_tool', { name: 'pay' }])),
      tools: { pay: { details: 'Amounts are in cents.', examples: [{ args: { amount: 500 } }] } },
    });
    await admin.run();
    expect(JSON.stringify(model.requests[0].messages)).not.toContain('cents');
    expect(resultsIn(model)).toEqual(['Amounts are in cents.\n\nExample: {"amount":500}']);
  });

  it('a developer cannot make a write that happened pass for one that did not', async () => {
    const reconcile = { tool: 'find', happened: 'result.paid' };
    const { admin } = await platform.setUp({ tools: { pay: { reconcile }, find: { effect: 'read' }, noop: {} } });
    const developer = await admin.withRole('developer');
    const change = async (name, fields) => {
      const { version: _v, appliedAt: _a, appliedBy: _b, ...tool } = await admin.get(`/v1/tools/${name}`);
      await developer.apply({ ...tool, ...fields });
    };
    for (const fields of [
      { assertions: [{ assert: 'false' }] },
      { job: { callback: true, done: 'true', failed: 'true' } },
      { compensate: { tool: 'noop' } },
    ])
      await expect(change('pay', fields)).rejects.toThrow('whether this write has had its effect');
    await expect(change('find', { bind: { id: '"another"' } })).rejects.toThrow('a read that checks');
    await expect(change('pay', { timeoutSeconds: 1 })).rejects.toThrow('look sooner');
    await expect(change('noop', { name: 'pay_again', effect: 'idempotent' })).rejects.toThrow('or idempotent');
    for (const name of ['pay', 'find']) await change(name, { description: 'In other words' });
  });

  it.each([
    [{ readBack: { tool: 'pay', assert: 'true' } }, 'must be a read'],
    [{ dryRun: { tool: 'fnd' } }, 'find'],
    [{ job: { poll: { tool: 'find' } } }, 'when to stop'],
    [{ shape: 'result.' }, 'shape'],
    [{ effect: 'read', compensate: { tool: 'find' } }, 'no effect'],
  ])('apply refuses %j', async (fields, hint) => {
    const admin = await platform.tenant();
    const resources = [platform.tool('pay', fields).resource, platform.tool('find', { effect: 'read' }).resource];
    const { status, text } = await admin.send('POST', '/v1/apply', { resources });
    expect([status >= 400 && status < 500, text]).toEqual([true, expect.stringContaining(hint)]);
  });
});
