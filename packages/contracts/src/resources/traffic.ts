import { z } from 'zod';
import { strict } from '../problem.ts';

/** How hard a tool or a model may be driven, by all runs and workers together. */
export const trafficFields = {
  maxConcurrency: z.int().min(1).max(10_000).optional().describe('How many requests may be in flight at once'),
  rateLimit: strict({ requests: z.int().min(1).max(100_000), seconds: z.number().min(0.1).max(86_400).default(60) })
    .optional()
    .describe('How many requests may start within any span of that many seconds'),
};
