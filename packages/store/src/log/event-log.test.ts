import { randomUUID } from 'node:crypto';
import { createDatabase, MIGRATIONS } from '@keelson/testkit';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Prisma } from '../generated/client.ts';
import { chain, Database, emptyHead, EventLog, findBreak, Leases, migrate } from '../index.ts';

let server, database, log;

beforeAll(async () => {
  server = await createDatabase();
  await Promise.all([1, 2, 3].map(() => migrate(server.url, MIGRATIONS)));
  database = await Database.open(server.url, pino({ level: 'silent' }));
  log = new EventLog(database);
});

afterAll(async () => {
  await database.close();
  await server.drop();
});

async function newTenant() {
  const id = randomUUID();
  await database.inTenant(id, (tables) => tables.tenant.create({ data: { id, name: 'Test' } }));
  return id;
}

/** A commit of one event that follows another commit, or that starts a run. */
function commit(previous = undefined, { guard = {}, actor = randomUUID(), ...more } = {}) {
  const runId = previous?.runId ?? randomUUID();
  const head = previous?.events.at(-1) ?? emptyHead(runId);
  const facts = previous ? undefined : { agent: 'a', tags: [], words: '', createdAt: Date.now() };
  return {
    runId,
    guard: { seq: head.seq, ...guard },
    events: chain(head, [{ seq: head.seq + 1, type: 'note', at: 1_800_000_000_123, actor, data: { text: '\u0000' } }]),
    run: { head: head.seq + 1, status: 'queued', updatedAt: Date.now(), wakeDelayMs: 0, facts },
    release: false,
    waits: [],
    usage: [],
    postings: [],
    outbox: [],
    ...more,
  };
}

const appendAll = (tenant, commits) => Promise.all(commits.map((one) => log.append(tenant, one).catch(() => 'threw')));
const many = (count, make) => Array.from({ length: count }, () => make());

describe('a group of commits', () => {
  it('shares one transaction', async () => {
    const tenant = await newTenant();
    await appendAll(tenant, many(30, commit));
    const rows = await server.query('SELECT count(*)::int FROM run_commits WHERE tenant_id = $1 GROUP BY xmin::text', [
      tenant,
    ]);
    expect(rows).toEqual([{ count: 30 }]);
  });

  it('fails only the commits that are at fault', async () => {
    const tenant = await newTenant();
    const started = many(6, commit);
    await appendAll(tenant, started);
    await database.reconfigure(tenant, async () => {});
    const results = await appendAll(tenant, [
      commit(started[0], { guard: { revision: 1 } }),
      commit(started[1], { guard: { revision: 0 } }),
      commit(commit(started[2])),
      commit(started[3], { guard: { epoch: 12_345 } }),
      commit(started[4], { actor: 'bad \u0000 row' }),
      commit(started[5]),
    ]);
    expect(results).toEqual(['committed', 'reconfigured', 'moved', 'fenced', 'threw', 'committed']);
  });

  it.each([true, false])(
    'takes holds up to the ceiling, and always takes what was spent (striped: %s)',
    async (shared) => {
      const tenant = await newTenant();
      const posting = (fields) =>
        commit(undefined, {
          postings: [{ account: 'a', subject: '', shared, spent: 0, held: 0, gated: fields.held > 0, ...fields }],
        });
      const results = await appendAll(
        tenant,
        many(30, () => posting({ held: 10, ceiling: 100 })),
      );
      expect(results).toEqual([...Array(10).fill('committed'), ...Array(20).fill('over_budget')]);
      expect(await appendAll(tenant, [posting({ held: -10, spent: 50 }), posting({ held: 1, ceiling: 100 })])).toEqual([
        'committed',
        'over_budget',
      ]);
    },
  );
});

it('recognises a commit that it already has, and no other in its place', async () => {
  const tenant = await newTenant();
  const first = commit();
  const [second, rival] = [commit(first), commit(first)];
  for (const one of [first, second, first, second]) expect(await log.append(tenant, one)).toBe('committed');
  expect(await log.append(tenant, rival)).toBe('moved');
  expect(await log.read(tenant, first.runId)).toMatchObject([...first.events, ...second.events]);
  expect(await log.read(await newTenant(), first.runId)).toEqual([]);
});

it('reads from and up to any event of a commit', async () => {
  const tenant = await newTenant();
  const notes = (...seqs) =>
    seqs.map((seq) => ({ seq, type: 'note', at: 1, actor: 'a', data: { text: '\t\n\x1e\x1f' } }));
  const first = commit();
  first.events = chain(emptyHead(first.runId), notes(1, 2, 3));
  first.run.head = 3;
  const second = commit(first);
  second.events = chain(first.events[2], notes(4, 5));
  for (const one of [first, second]) await log.append(tenant, one);
  const all = [...first.events, ...second.events];
  for (let after = 0; after <= 5; after++) {
    for (const limit of [1, 2, 4, undefined])
      expect(await log.read(tenant, first.runId, { after, limit })).toEqual(all.slice(after).slice(0, limit));
  }
  expect(await server.query('SELECT seq, type, data FROM run_events WHERE run_id = $1', [first.runId])).toEqual(
    all.map(({ seq, type, data }) => ({ seq, type, data })),
  );
});

it('finds an event that was altered, removed, reordered or moved from another run', () => {
  const events = chain(
    emptyHead('run'),
    [1, 2, 3].map((seq) => ({ seq, type: 'note', at: seq, actor: 'a', data: { seq } })),
  );
  const [one, two, three] = events;
  const breakIn = (stored, runId = 'run') => findBreak(emptyHead(runId), stored)?.seq;
  expect(breakIn(events)).toBeUndefined();
  for (const change of [{ data: '{}' }, { at: 9 }, { actor: 'b' }, { type: 'other' }])
    expect(breakIn([one, { ...two, ...change }, three])).toBe(2);
  expect([breakIn([one, three]), breakIn([two, one]), breakIn(events, 'other')]).toEqual([3, 2, 1]);
});

it('shares leases among tenants, and frees those of a worker that is gone', async () => {
  await server.query('UPDATE runs SET wake_at = NULL');
  const [busy, quiet] = [await newTenant(), await newTenant()];
  await appendAll(busy, many(40, commit));
  await appendAll(quiet, [commit()]);
  const [first, second] = many(2, () => new Leases(database, 60_000));
  const take = (leases, room, shares = {}) => leases.take({ room, shares, strikes: { least: 0, most: 9 } });
  await Promise.all([first.heartbeat(), second.heartbeat()]);

  const taken = await take(first, 4);
  expect(taken.map(({ tenantId }) => tenantId)).toContain(quiet);
  expect(await take(second, 100, { [busy]: 0 })).toEqual([]);
  const rest = await take(second, 100);
  expect(taken.length + rest.length).toBe(41);
  expect(await second.own()).toHaveLength(rest.length);
  await second.freeLapsed([]);
  expect(await take(second, 100)).toEqual([]);

  await first.resign();
  await second.freeLapsed([rest[0].epoch]);
  expect((await take(second, 100)).map(({ strikes }) => strikes)).toEqual(Array(taken.length + 1).fill(2));
});

it.each(Object.values(Prisma.ModelName))('has the columns that the Prisma model %s reads', async (model) => {
  const table = model[0].toLowerCase() + model.slice(1);
  const read = database.inTenant(randomUUID(), (tables) => tables[table].findMany());
  // PostgreSQL looks for the columns before it refuses the tables of sign-in to this role.
  expect(
    await read.catch(({ message }) => (/permission denied for table sign_in_/.test(message) ? [] : message)),
  ).toEqual([]);
});
