import { z } from 'zod';
import { count } from '../values.ts';

export const connectionTest = z
  .object({
    ok: z.boolean(),
    message: z.string().describe('What answered, or why nothing did'),
    durationMs: count,
  })
  .meta({ id: 'ConnectionTest' });
export type ConnectionTest = z.infer<typeof connectionTest>;
