import { z } from 'zod';
import { strict } from '../problem.ts';
import { count, userId } from '../values.ts';

const MOST_DAYS = 36_500;

export const erasureBody = strict({
  user: userId.describe("The end user's id, as in onBehalfOf"),
}).meta({ id: 'ErasureRequest' });
export type ErasureBody = z.infer<typeof erasureBody>;

export const erasureResult = z
  .object({ runs: count.describe('How many runs were erased, descendants included') })
  .meta({ id: 'ErasureResult' });
export type ErasureResult = z.infer<typeof erasureResult>;

export const retention = strict({
  days: z.int().min(1).max(MOST_DAYS).nullable().describe('How long an ended run is kept; null keeps it for ever'),
}).meta({ id: 'Retention' });
export type Retention = z.infer<typeof retention>;
