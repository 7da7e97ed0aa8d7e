import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  messageOf,
  outcome,
  type CreatedKey,
  type CreatedTenant,
  type RunView,
  type WaitView,
} from '@keelson/contracts';
import { Refusal, type Client } from './client.ts';
import type { Cluster } from './cluster.ts';
import type { Outside } from './outside.ts';
import { TENANTS, type PlannedRun, type TenantName, type Workload } from './workload.ts';

export type Tenants = Record<TenantName, { admin: Client; reviewer: Client }>;

/** What the API has said yes to. */
export interface Acknowledged {
  /** The run's id, by its number. */
  runs: Map<number, string>;
  /** The decision or the resolution, by the wait's id. */
  answers: Map<string, string>;
}

interface Scene {
  workload: Workload;
  cluster: Cluster;
  outside: Outside;
  tenants: Tenants;
}

/** With no run ending for this long, those that are left are stuck. */
const STUCK_MS = 90_000;

/** A call's `sendBy` is at most this long after its outcome was declared unknown. */
const SEND_WINDOW_MS = 5000;
/** For a request that has been written to reach the ledger. */
const TRANSIT_MS = 1000;
const PAUSE_MS = 200;

export async function createTenants(operator: Client, workload: Workload, outside: Outside): Promise<Tenants> {
  const create = async (name: TenantName): Promise<unknown[]> => {
    const admin = operator.withKey((await operator.post<CreatedTenant>('/v1/tenants', { name })).apiKey);
    await admin.post('/v1/apply', { resources: workload.resourcesOf(name, outside.urls) });
    const { key } = await admin.post<CreatedKey>('/v1/keys', { name: 'reviewer', role: 'reviewer' });
    return [name, { admin, reviewer: admin.withKey(key) }];
  };
  return Object.fromEntries(await Promise.all(TENANTS.map(create))) as Tenants;
}

/** The applications that start runs and follow them to their end, and the people who answer their waits. */
export class Callers {
  readonly acknowledged: Acknowledged = { runs: new Map(), answers: new Map() };
  /** Answers that no fault excuses, such as a 500. */
  readonly surprises: string[] = [];
  readonly #scene: Scene;
  readonly #endings = new EventEmitter().setMaxListeners(0);
  #open = 0;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  begin(run: PlannedRun, delayMs: number): void {
    this.#open++;
    void sleep(delayMs)
      .then(() => this.#follow(run))
      .catch((error: unknown) => this.surprises.push(`Run ${run.number}: ${messageOf(error)}`))
      .finally(() => this.#endings.emit('end', --this.#open));
  }

  /** Waits until at most so many runs are under way. Gives false if they have stopped ending before that. */
  async downTo(most: number): Promise<boolean> {
    try {
      while (this.#open > most) await once(this.#endings, 'end', { signal: AbortSignal.timeout(STUCK_MS) });
      return true;
    } catch {
      return false;
    }
  }

  async #follow({ number, tenant, user }: PlannedRun): Promise<void> {
    const { admin, reviewer } = this.#scene.tenants[tenant];
    const request = { agent: 'agent', input: `Run ${number}`, onBehalfOf: { id: user }, metadata: { number } };
    let run = await admin.post<RunView>('/v1/runs', request);
    this.acknowledged.runs.set(number, run.id);
    const answered = new Set<string>();
    while (!outcome.safeParse(run.status).success) {
      // No wait is answered twice, so that an answer which gets lost is not made up for.
      const fresh = run.waitingOn.filter(({ id }) => !answered.has(id));
      for (const { id } of fresh) answered.add(id);
      await Promise.all(fresh.map((wait) => this.#answer(reviewer, wait)));
      if (fresh.length === 0 && run.status === 'waiting') await sleep(PAUSE_MS);
      run = await admin.get<RunView>(`/v1/runs/${run.id}?wait=10`);
    }
  }

  async #answer(reviewer: Client, wait: WaitView): Promise<void> {
    const isApproval = wait.kind === 'approval';
    const answer = isApproval ? this.#decisionOn(wait) : await this.#lookUp(wait);
    try {
      if (isApproval) await reviewer.post(`/v1/approvals/${wait.id}/decision`, { decision: answer });
      else await reviewer.post(`/v1/waits/${wait.id}/resolve`, { resolution: answer });
    } catch (error) {
      // An earlier try was committed and not acknowledged, or the run has ended. The log is checked for either.
      if (error instanceof Refusal && error.code === 'already_decided') return;
      throw error;
    }
    this.acknowledged.answers.set(wait.id, answer);
  }

  #decisionOn({ args }: WaitView): string {
    return this.#scene.workload.find(args?.ref).call.fate === 'approved' ? 'approve' : 'deny';
  }

  /** Settles an unknown outcome from the tool's ledger. "Not there" counts only once nothing can still arrive. */
  async #lookUp({ args, createdAt }: WaitView): Promise<string> {
    const { outside, cluster, workload } = this.#scene;
    const hasArrived = (): boolean => outside.ledger.has(workload.find(args?.ref).call.args.ref);
    if (!hasArrived()) {
      await sleep(Math.max(0, Date.parse(createdAt) + SEND_WINDOW_MS - Date.now()));
      await Promise.all(cluster.worker.map(({ thawed }) => thawed));
      await sleep(TRANSIT_MS);
    }
    return hasArrived() ? 'happened' : 'send_again';
  }
}
