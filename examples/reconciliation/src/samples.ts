import type { Keelson } from '@keelson/stage';

interface Sample {
  month: string;
  ask: string;
  user: string;
  limits?: { turns: number };
  cancelFor?: string;
}

const HOLD = { wait: 30 };

/** How each ends follows from that month's books in `records.ts`, and from the policy. */
const SAMPLES: Sample[] = [
  { month: '2025-06', ask: 'the auditors want it', user: 'demo-auditor' },
  { month: '2025-07', ask: 'in a single turn', user: 'demo-auditor', limits: { turns: 1 } },
  { month: '2025-08', ask: 'it is off by $640', user: 'demo-clerk', cancelFor: 'It was corrected by hand meanwhile' },
  { month: '2025-09', ask: 'it is off by $12,500', user: 'demo-controller' },
  { month: '2025-10', ask: 'it should agree', user: 'demo-clerk' },
  { month: '2025-11', ask: 'it is off by $1,180', user: 'demo-controller' },
  { month: '2025-12', ask: 'it is off by $250', user: 'demo-clerk' },
];

async function play({ runs }: Keelson, { month, ask, user, limits, cancelFor }: Sample): Promise<void> {
  const request = { agent: 'month-end', input: `Close ${month}: ${ask}`, onBehalfOf: { id: user }, limits };
  // With an externalId, a start that was cut short goes on with the same runs.
  const { id, status } = await runs.start({ ...request, externalId: `sample-${month}` }, HOLD);
  if (cancelFor && status === 'waiting') await runs.cancel(id, { reason: cancelFor }, HOLD);
}

/** Leaves two runs waiting for approval, and one with each outcome. */
export async function seedSamples(developer: Keelson): Promise<void> {
  await Promise.all(SAMPLES.map((sample) => play(developer, sample)));
}
