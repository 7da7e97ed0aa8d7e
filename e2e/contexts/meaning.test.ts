import { optional, pgvectorPrograms, startPgvector } from '@keelson/testkit';
import { beforeAll, describe, expect, it } from 'vitest';
import { calls, resultsIn, sharedPlatform, turns } from '../support/platform.ts';
import { context, docsOf, retrievalModel } from './support.ts';

const WHY = 'set KEELSON_TEST_PGVECTOR to the bin folder of a PostgreSQL that has pgvector';

describe.runIf(optional('search by meaning', pgvectorPrograms, WHY))('with an embedding model', () => {
  const options = {};
  beforeAll(async () => {
    const server = await startPgvector();
    options.postgres = server.url;
    return () => server.stop();
  });
  const platform = sharedPlatform(options);

  async function setUp({ fields = {}, also = [], ...model } = {}) {
    const small = retrievalModel(platform, model);
    const given = await platform.setUp({
      script: turns(undefined, calls(['context_search', { context: 'docs', query: 'money back', limit: 1 }])),
      agent: { contexts: ['docs'] },
      also: [small.resource, context({ embedding: 'small', ...fields }), ...also],
    });
    return { ...given, small, docs: docsOf(given.admin) };
  }

  const spentOn = async (admin) => (await admin.list('/v1/usage?groupBy=model')).find(({ model }) => model === 'small');

  it('finds by meaning what shares no word, and by words what means nothing', async () => {
    const { docs } = await setUp();
    await docs.put('a', 'Parcels leave daily, form XK7');
    await docs.put('b', 'We reimburse in a week');
    await docs.put('c', 'Reset your password');
    expect((await docs.found('money back'))[0]).toBe('b');
    expect((await docs.found('XK7'))[0]).toBe('a');
  });

  it('embeds what was stored before, and searches a large context through an index', async () => {
    const { admin, docs, small } = await setUp({ size: 256, fields: { embedding: undefined } });
    await docs.put('many', `# Part\n${'filler '.repeat(30)}\n`.repeat(2050));
    await docs.put('b', 'We reimburse in a week');
    await admin.apply({ ...small.resource, price: 0 }, context({ embedding: 'small' }));
    expect(await docs.found('money back')).toEqual([]);
    const passes = [];
    do passes.push(await admin.post('/v1/contexts/docs/embed'));
    while (passes.at(-1).more);
    expect(passes.map(({ embedded }) => embedded)).toEqual([1024, 1024, 3]);
    expect((await docs.found('money back'))[0]).toBe('b');
    expect(await platform.stack.query(`SELECT FROM pg_indexes WHERE indexname = 'embeddings_near_256'`)).toHaveLength(
      1,
    );
  });

  it('reranks, and goes by words alone while the models fail', async () => {
    let isDown = false;
    const { admin, docs } = await setUp({ fields: { rerank: 'small' }, failing: () => isDown });
    await docs.put('long', 'Refund, refund, refund');
    await docs.put('short', 'Parcels');
    expect(await docs.found('refund')).toEqual(['short', 'long']);
    const { usd } = await spentOn(admin);
    isDown = true;
    expect((await docs.send('new', 'A refund')).body.detail).toMatch(/is stored.*HTTP 503/);
    const { hits, notices } = await docs.search('refund');
    expect([hits.length, notices.length, (await spentOn(admin)).usd]).toEqual([2, 2, usd]);
  });

  it("charges a run's end user, and keeps the spend through their erasure and a rebuild", async () => {
    const { admin, docs, model } = await setUp();
    await docs.put('b', 'We reimburse in a week');
    await admin.run({ onBehalfOf: { id: 'jo' } });
    expect(JSON.parse(resultsIn(model)[1]).hits).toMatchObject([{ path: 'b' }]);
    expect(await admin.list('/v1/usage?user=jo&groupBy=model')).toContainEqual(
      expect.objectContaining({ model: 'small', usd: 0.1 }),
    );
    await admin.post('/v1/erasures', { user: 'jo' });
    expect(await platform.stack.cli(['admin', 'rebuild', '--tenant', admin.tenantId])).toMatchObject({ code: 0 });
    expect(await spentOn(admin)).toMatchObject({ usd: 0.2 });
    expect(await admin.list('/v1/usage?user=jo')).toEqual([]);
  });

  it('stays under a budget at any concurrency, and obeys a kill switch', async () => {
    const budget = { kind: 'Budget', name: 'all', scope: 'tenant', period: 'total', usd: 0.5 };
    const { admin, docs, small } = await setUp({ also: [budget] });
    const results = await Promise.all(Array.from({ length: 12 }, () => docs.search('refund')));
    expect(results.flatMap(({ notices }) => notices)).toContainEqual(
      expect.stringContaining('A budget has too little'),
    );
    expect(small.calls.length).toBeOneOf([3, 4]);
    await admin.post('/v1/kill-switches', { scope: 'model', name: 'small', reason: 'Leak' });
    expect((await docs.search('refund')).notices[0]).toContain('kill switch');
  });
});
