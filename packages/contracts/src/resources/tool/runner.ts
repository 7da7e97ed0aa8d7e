import { z } from 'zod';
import { strict } from '../../problem.ts';

export const runnerTarget = strict({
  waitSeconds: z.number().positive().max(604_800).default(600).describe('How long a call waits for a runner'),
});
