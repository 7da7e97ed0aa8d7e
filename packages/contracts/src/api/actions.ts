import { z } from 'zod';
import { strict } from '../problem.ts';

export const freeActionBody = strict({
  action: z
    .string()
    .max(100)
    .regex(/^[\w-]+$/, 'Expected the action of a tool.started event'),
}).meta({ id: 'FreeActionRequest' });
export type FreeActionBody = z.infer<typeof freeActionBody>;
