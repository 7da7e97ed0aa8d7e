import { z } from 'zod';
import { strict } from '../../problem.ts';
import { name } from '../../values.ts';
import { trafficFields } from '../traffic.ts';

const seconds = z.number().positive().max(86_400);

const semantic = strict({
  model: name.describe('The embedding model'),
  argument: z.string().min(1).max(200).describe('The one that is compared by meaning. All others must be equal'),
  threshold: z.number().min(0.5).max(1).default(0.95).describe('The least cosine similarity of a hit'),
});

/** What stands between the gate and the tool. */
export const guardFields = {
  credential: name.optional().describe("The Service whose token, for the run's end user, goes with each call"),
  cache: strict({ seconds, semantic: semantic.optional() })
    .optional()
    .describe("For how long a read's result serves the same call again"),
  breaker: strict({ failures: z.int().min(1).max(1000).default(5), seconds: seconds.default(30) })
    .optional()
    .describe('After this many failures in a row, nothing is sent for that many seconds'),
  ...trafficFields,
};
