import {
  logLine,
  type AllowanceView,
  type EventData,
  type EventType,
  type Page,
  type RunEvent,
} from '@keelson/contracts';
import { readProjections, type Projections } from '../projections.ts';
import type { Acknowledged, Tenants } from './callers.ts';
import type { Client } from './client.ts';
import type { Cluster } from './cluster.ts';
import type { LedgerEntry } from './outside.ts';
import { TENANTS, type TenantName, type Workload } from './workload.ts';

export interface LoggedRun {
  id: string;
  /** Its place in the workload. */
  number: number;
  events: RunEvent[];
}

/** What `keelson log verify --json` says. */
interface Verification {
  findings: { runId: string | null; seq: number | null; problem: string }[];
}

/** What Keelson says of itself once the faults are over. */
interface Testimony {
  runs: LoggedRun[];
  allowances: (AllowanceView & { tenant: TenantName })[];
  verifications: Verification[];
  projections: { live: Projections; rebuilt: Projections; failure: string | undefined };
}

/** All that the checks go by. Only the testimony comes from Keelson. */
export interface Evidence extends Testimony {
  workload: Workload;
  acknowledged: Acknowledged;
  ledger: Map<string, LedgerEntry[]>;
  modelAnswers: Map<number, number>;
  surprises: string[];
}

export const eventsOf = <Type extends EventType>({ events }: Pick<LoggedRun, 'events'>, type: Type): RunEvent<Type>[] =>
  events.filter((event) => event.type === type) as RunEvent<Type>[];

export function endOf({ events }: LoggedRun): EventData<'run.finished'> | undefined {
  return eventsOf({ events }, 'run.finished').at(-1)?.data;
}

function runsIn(log: string): LoggedRun[] {
  const runs = new Map<string, RunEvent[]>();
  for (const text of log.trimEnd().split('\n')) {
    const line = logLine.parse(JSON.parse(text));
    if (line.kind !== 'event') continue;
    const { runId, seq, type, at, actor, data } = line;
    runs.set(runId, [...(runs.get(runId) ?? []), { seq, type, at, actor, data: JSON.parse(data) } as RunEvent]);
  }
  return [...runs].map(([id, events]) => {
    const [created] = eventsOf({ events }, 'run.created');
    return { id, number: Number(created?.data.metadata?.number), events };
  });
}

async function allowancesOf(admin: Client, cursor?: string): Promise<AllowanceView[]> {
  const query = new URLSearchParams(cursor ? { cursor } : {}).toString();
  const { items, nextCursor } = await admin.get<Page<AllowanceView>>(`/v1/budgets/budget/allowances?${query}`);
  return nextCursor ? [...items, ...(await allowancesOf(admin, nextCursor))] : items;
}

async function verify({ stack }: Cluster, log: string): Promise<Verification> {
  const { stdout, stderr } = await stack.cli(['log', 'verify', '-', '--json'], {}, { input: log });
  if (!stdout) throw new Error(`keelson log verify failed: ${stderr}`);
  return JSON.parse(stdout) as Verification;
}

async function rebuild({ stack }: Cluster): Promise<Testimony['projections']> {
  const live = await readProjections(stack.database);
  const { code, stderr } = await stack.cli(['admin', 'rebuild']);
  return { live, rebuilt: await readProjections(stack.database), failure: code === 0 ? undefined : stderr.trim() };
}

/** The workers must have been stopped, so that nothing changes meanwhile. */
export async function takeTestimony(cluster: Cluster, tenants: Tenants): Promise<Testimony> {
  const logs = await Promise.all(TENANTS.map((tenant) => tenants[tenant].admin.text('/v1/log')));
  const allowances = await Promise.all(
    TENANTS.map(async (tenant) => (await allowancesOf(tenants[tenant].admin)).map((own) => ({ ...own, tenant }))),
  );
  const [projections, verifications] = await Promise.all([
    rebuild(cluster),
    Promise.all(logs.map((log) => verify(cluster, log))),
  ]);
  return { runs: logs.flatMap(runsIn), allowances: allowances.flat(), verifications, projections };
}
