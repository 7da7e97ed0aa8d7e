import { z } from 'zod';
import { strict } from '../../problem.ts';
import { jsonObject } from '../../values.ts';

export const runnerTarget = strict({
  waitSeconds: z.number().positive().max(604_800).default(600).describe('How long a call waits for a runner'),
  hints: jsonObject
    .optional()
    .describe("An MCP tool's annotations, or the digest of a skill's scripts, kept so that a change is seen"),
});
