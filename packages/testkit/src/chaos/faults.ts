import { setTimeout as sleep } from 'node:timers/promises';
import { LEASE_MS, type Cluster, type Role } from './cluster.ts';
import type { Dice } from './dice.ts';
import type { Server } from './server.ts';

export interface Fault {
  kind: string;
  /** Two faults never have the same target at once. */
  target: string;
  /**
   * Resolves once the target has recovered, with whether the fault took place. `lull` resolves when no run is left
   * that it could wait for.
   */
  strike(lull: Promise<unknown>): Promise<boolean>;
}

type Maker = (cluster: Cluster, dice: Dice) => Omit<Fault, 'kind'>;

/** The events whose commits each role makes, and around which a fault can do the most harm. */
const COMMITS = {
  worker: ['tool.started', 'tool.started', 'model.requested', 'tool.finished'],
  api: ['run.created', 'approval.decided'],
};

/** A fault comes at most this long after a commit has set out: before its answer, before a send, or during one. */
const AFTER_COMMIT_MS = 40;

/** Long enough that the others, which sweep each second, take a worker's runs over. */
const pastTheLeaseMs = (dice: Dice): number => LEASE_MS + dice.for('freeze').between(1500, 3500);
const downtimeMs = (dice: Dice): number => dice.for('downtime').between(0, 1.5 * LEASE_MS);

/** Acts just after a process of the role has sent a commit, so that there is work to be hit. */
const whenBusy =
  (role: Role, act: (server: Server, dice: Dice, cluster: Cluster) => unknown, target?: string): Maker =>
  (cluster, dice) => {
    const server = dice.pick(cluster[role]);
    return {
      target: target ?? server.name,
      async strike(lull) {
        const commit = dice.for('commit').pick(COMMITS[role]);
        await Promise.race([
          lull,
          ...(target ? cluster[role] : [server]).map(({ proxy }) => proxy.nextStatement(commit)),
        ]);
        await sleep(dice.for('delay').between(0, AFTER_COMMIT_MS));
        await act(server, dice, cluster);
        return true;
      },
    };
  };

/** Every process of the role loses the answer to its next such commit. A command commits in a statement of its own. */
const loseAcknowledgement =
  (role: Role): Maker =>
  (cluster, dice) => ({
    target: `commits of each ${role}`,
    strike(lull) {
      const commit = dice.pick(COMMITS[role]);
      const losses = cluster[role].map(({ proxy }) =>
        commit === 'approval.decided' ? proxy.loseNextAnswer('COMMIT', commit) : proxy.loseNextAnswer(commit),
      );
      return Promise.race([Promise.race(losses).then(() => true), lull.then(() => false)]);
    },
  });

const kill = (server: Server): Promise<void> => server.kill().then(() => server.start());
const freeze = (server: Server, dice: Dice): Promise<void> => server.freezeFor(pastTheLeaseMs(dice));

function dropConnections({ proxy }: Server, _dice: Dice, { redis }: Cluster): void {
  proxy.cutConnections();
  redis?.proxy.cutConnections();
}

const EVERYWHERE: Record<string, Maker> = {
  'kill -9 of a worker': whenBusy('worker', kill),
  'kill -9 of an API': whenBusy('api', kill),
  'SIGSTOP of a worker': whenBusy('worker', freeze),
  'SIGSTOP of an API': whenBusy('api', freeze),
  'dropped connections of a worker': whenBusy('worker', dropConnections),
  'dropped connections of an API': whenBusy('api', dropConnections),
  'lost acknowledgement to a worker': loseAcknowledgement('worker'),
  'lost acknowledgement to an API': loseAcknowledgement('api'),
  'immediate stop of PostgreSQL': whenBusy(
    'worker',
    (_, dice, { postgres }) => postgres.crashFor(downtimeMs(dice)),
    'PostgreSQL',
  ),
};

const WITH_REDIS: Record<string, Maker> = {
  'flush of Redis': whenBusy('api', (_, _dice, { redis }) => redis?.flush(), 'Redis'),
  'stop of Redis': whenBusy('api', (_, dice, { redis }) => redis?.stopFor(downtimeMs(dice)), 'Redis'),
};

/** Deals every kind once, in a shuffled order, before any comes again. */
export function planFaults(cluster: Cluster, dice: Dice, count: number): Fault[] {
  const deck = Object.entries({ ...EVERYWHERE, ...(cluster.redis && WITH_REDIS) });
  const deals = Array.from({ length: Math.ceil(count / deck.length) }, (_, deal) =>
    dice.for('deal', deal).shuffle(deck),
  );
  return deals
    .flat()
    .slice(0, count)
    .map(([kind, make], index) => ({ kind, ...make(cluster, dice.for('fault', index)) }));
}
