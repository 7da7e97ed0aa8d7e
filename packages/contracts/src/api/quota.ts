import { z } from 'zod';
import { strict } from '../problem.ts';

export const quota = strict({
  requestsPerSecond: z.int().min(1).max(10_000_000).default(20_000),
  backlog: z.int().min(1).max(10_000_000).default(100_000).describe('How many runs may be queued or running'),
  concurrency: z.int().min(1).max(10_000_000).optional().describe('How many runs all workers execute at a time'),
}).meta({ id: 'QuotaRequest' });
export type Quota = z.infer<typeof quota>;

export const quotaView = z.object(quota.shape).meta({ id: 'Quota' });
