import { Callers, createTenants } from './callers.ts';
import { Client } from './client.ts';
import { openCluster, type Cluster, type Queue } from './cluster.ts';
import { Dice } from './dice.ts';
import { takeTestimony, type Evidence } from './evidence.ts';
import { planFaults, type Fault } from './faults.ts';
import { Outside } from './outside.ts';
import { Workload } from './workload.ts';

export interface ChaosOptions {
  queue: Queue;
  seed: string;
  runs: number;
  faults: number;
  onFault?: (fault: Fault, index: number) => void;
}

export interface Aftermath {
  evidence: Evidence;
  /** The kind of each fault that took place. */
  struck: string[];
  /** What the processes printed, by their place in the cluster. */
  outputs: Record<string, string>;
}

interface Storm {
  dice: Dice;
  workload: Workload;
  faults: Fault[];
  callers: Callers;
}

const FAULTS_AT_ONCE = 3;
/** The runs of this many faults may be under way before the next ones have to wait. */
const BATCHES_AT_ONCE = 6;
/** The runs of a batch start within this time. */
const BATCH_MS = 1000;

/** pino's level of errors. Outages are warnings. */
const ERROR_LINE = /^\{"level":[56]0,.*$/gm;

/** Starts each fault together with its share of the runs, so that however slow the machine is, it hits work. */
async function rage({ dice, workload, faults, callers }: Storm, { onFault }: ChaosOptions): Promise<string[]> {
  const struck: string[] = [];
  const failures: unknown[] = [];
  const unhealed = new Map<string, Promise<unknown>>();
  const share = workload.runs.length / faults.length;
  for (const [index, fault] of faults.entries()) {
    if (failures.length > 0 || !(await callers.downTo(share * (BATCHES_AT_ONCE - 1)))) break;
    while (unhealed.has(fault.target) || unhealed.size >= FAULTS_AT_ONCE) await Promise.race(unhealed.values());
    for (const run of workload.runs.slice(Math.round(index * share), Math.round((index + 1) * share)))
      callers.begin(run, dice.for('start', run.number).between(0, BATCH_MS));
    onFault?.(fault, index);
    const healed = fault.strike(callers.downTo(0)).then(
      (happened) => happened && struck.push(fault.kind),
      (error: unknown) => failures.push(error),
    );
    unhealed.set(
      fault.target,
      healed.finally(() => unhealed.delete(fault.target)),
    );
  }
  await Promise.all(unhealed.values());
  if (failures.length > 0) throw failures[0];
  await callers.downTo(0);
  return struck;
}

async function play(cluster: Cluster, outside: Outside, workload: Workload, options: ChaosOptions): Promise<Aftermath> {
  const dice = new Dice(options.seed);
  const over = new AbortController();
  try {
    await Promise.all(cluster.servers.map((server) => server.start()));
    const operator = new Client(cluster.api, cluster.stack.operatorKey, over.signal);
    const tenants = await createTenants(operator, workload, outside);
    const callers = new Callers({ workload, cluster, outside, tenants });
    const faults = planFaults(cluster, dice, options.faults);
    const struck = await rage({ dice, workload, faults, callers }, options);

    await Promise.all(cluster.worker.map((worker) => worker.stop()));
    // A place whose process was a worker too, or has crashed, is empty, and the log is read through the API.
    await Promise.all(cluster.api.filter(({ url }) => !url).map((api) => api.start()));
    const testimony = await takeTestimony(cluster, tenants);
    await Promise.all(cluster.api.map((api) => api.stop()));
    const troubles = cluster.servers.flatMap(({ crashes, output }) => [
      ...crashes,
      ...(output.match(ERROR_LINE) ?? []),
    ]);
    const records = { acknowledged: callers.acknowledged, ledger: outside.ledger, modelAnswers: outside.answers };
    const evidence = { ...testimony, ...records, workload, surprises: [...troubles, ...callers.surprises] };
    return { evidence, struck, outputs: Object.fromEntries(cluster.servers.map(({ name, output }) => [name, output])) };
  } finally {
    over.abort();
  }
}

/** Runs a seeded workload on a cluster of its own through seeded faults, and gathers what `check` needs. */
export async function runChaos(options: ChaosOptions): Promise<Aftermath> {
  const dice = new Dice(options.seed);
  const workload = new Workload(dice, options.runs);
  // A batch is more than two workers can take at once, so the work is spread.
  const cluster = await openCluster(options.queue, Math.ceil(options.runs / options.faults / 2.5));
  const outside = await Outside.start(dice, workload);
  try {
    return await play(cluster, outside, workload, options);
  } finally {
    await cluster.stop().finally(() => outside.stop());
  }
}
