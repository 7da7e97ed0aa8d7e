import { z } from 'zod';
import { outcome } from '../events.ts';
import { strict } from '../problem.ts';
import { count, instant } from '../values.ts';
import { waitKind } from './waits.ts';

export const overviewQuery = strict({ since: instant.optional().describe('24 hours ago by default') });

export const overview = z
  .object({
    since: instant,
    outcomes: z.record(outcome, count).describe('Of the runs that started since then'),
    underWay: z.object({ queued: count, running: count, waiting: count }),
    waits: z.array(z.object({ kind: waitKind, count, oldestAt: instant })),
    queue: z.object({
      due: count.describe('Runs that need a worker and have none'),
      oldestDueAt: instant.nullable(),
      workers: count.describe('Those that are alive, for all tenants'),
    }),
  })
  .meta({ id: 'Overview' });
export type Overview = z.infer<typeof overview>;

export const workerView = z
  .object({
    id: z.string(),
    alive: z.boolean(),
    since: instant.describe('Its heartbeats have had no gap since'),
    runs: count,
  })
  .meta({ id: 'Worker' });
export type WorkerView = z.infer<typeof workerView>;
