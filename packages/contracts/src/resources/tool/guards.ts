import { z } from 'zod';
import { strict } from '../../problem.ts';
import { name } from '../../values.ts';
import { trafficFields } from '../traffic.ts';

const seconds = z.number().positive().max(86_400);

/** What stands between the gate and the tool. */
export const guardFields = {
  credential: name.optional().describe("The Service whose token, for the run's end user, goes with each call"),
  cache: strict({ seconds }).optional().describe("For how long a read's result serves the same call again"),
  breaker: strict({ failures: z.int().min(1).max(1000).default(5), seconds: seconds.default(30) })
    .optional()
    .describe('After this many failures in a row, nothing is sent for that many seconds'),
  ...trafficFields,
};
