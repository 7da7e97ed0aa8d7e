import { statementOf } from '@keelson/contracts';
import { decode, spendText, type Prisma, type TenantTables } from '@keelson/store';
import type { Caller } from '../access/caller.ts';
import { recordChange } from '../audit/trail.ts';
import { spenderOf } from '../budgets/postings.ts';
import { settleActions } from '../guards/dedupe.ts';
import { advance, newRun } from '../runs/loaded-run.ts';
import { project } from '../runs/projection.ts';
import type { Runtime } from '../runtime.ts';
import type { Member } from './family.ts';
import { removeRunTraces } from './traces.ts';

export interface Erasure {
  by: Pick<Caller, 'tenantId' | 'principal' | 'keyId'>;
  cause: 'request' | 'end_user' | 'retention';
}

type Tombstone = Prisma.TombstoneCreateManyInput;

const RUNS_AT_A_TIME = 100;

async function tombstoneOf({ log, logSigner }: Runtime, tenantId: string, runId: string): Promise<Tombstone> {
  const stored = await log.read(tenantId, runId);
  const start = newRun(runId);
  const { state, head } = advance(start, stored);
  const at = Date.now();
  const spend = spendText(project({ before: start.state, state, events: stored.map(decode), now: at }));
  const signature = logSigner.sign(statementOf(tenantId, { kind: 'tombstone', runId, ...head, at, spend }));
  return { tenantId, runId, ...head, erasedAt: new Date(at), spend, signature, endUser: spenderOf(state).user };
}

/** Takes the locks of a commit, and tells whether the runs are as they were read, with no child but among themselves. */
async function lockUnchanged(tables: TenantTables, heads: ReadonlyMap<string, number>): Promise<boolean> {
  const ids = [...heads.keys()];
  await tables.$executeRaw`SET LOCAL lock_timeout = '5s'`;
  await tables.$executeRaw`
    SELECT pg_advisory_xact_lock_shared(tenant_lock(platform_id())), pg_advisory_xact_lock_shared(tenant_lock(current_tenant()))`;
  // Before the runs: a worker that holds one of their messages needs the run in order to file it.
  await tables.$executeRaw`SELECT FROM outbox WHERE payload ~ ${ids.join('|')} ORDER BY id FOR UPDATE`;
  const locked = await tables.$queryRaw<Pick<Member, 'id' | 'head'>[]>`
    SELECT id, head FROM runs WHERE id = ANY (${ids}::uuid[]) ORDER BY id FOR UPDATE`;
  if (locked.length < ids.length || locked.some(({ id, head }) => heads.get(id) !== head)) return false;
  return (await tables.run.count({ where: { parentId: { in: ids }, id: { notIn: ids } } })) === 0;
}

async function buryGroup(runtime: Runtime, { by, cause }: Erasure, heads: Map<string, number>): Promise<boolean> {
  const ids = [...heads.keys()];
  const data: Tombstone[] = [];
  for (const id of ids) data.push(await tombstoneOf(runtime, by.tenantId, id));
  await settleActions(runtime, by.tenantId, ids);
  return runtime.database.inTenant(by.tenantId, async (tables) => {
    if (!(await lockUnchanged(tables, heads))) return false;
    await tables.tombstone.createMany({ data });
    await removeRunTraces(tables, ids);
    await recordChange(
      tables,
      by,
      ...ids.map((id) => ({ action: 'run.erased', target: `Run/${id}`, detail: { cause } })),
    );
    return true;
  });
}

/** Replaces ended runs with tombstones, in order, and gives how many. It stops short if one has changed meanwhile. */
export async function bury(runtime: Runtime, erasure: Erasure, members: readonly Member[]): Promise<number> {
  const heads = [...new Map(members.map(({ id, head }) => [id, head]))];
  for (let done = 0; done < heads.length; done += RUNS_AT_A_TIME) {
    if (!(await buryGroup(runtime, erasure, new Map(heads.slice(done, done + RUNS_AT_A_TIME))))) return done;
  }
  return heads.length;
}
