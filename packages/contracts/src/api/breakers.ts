import { z } from 'zod';
import { count, instant } from '../values.ts';

export const breakerView = z
  .object({
    state: z.enum(['closed', 'open', 'half_open']).describe('When half open, one call may try the tool'),
    failures: count.describe('In a row'),
    openUntil: instant.nullable(),
  })
  .meta({ id: 'Breaker' });
export type BreakerView = z.infer<typeof breakerView>;
