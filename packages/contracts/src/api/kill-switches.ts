import { z } from 'zod';
import { strict } from '../problem.ts';
import { instant, name } from '../values.ts';

const scope = z.enum(['tenant', 'agent', 'tool', 'model']);

export const killSwitchBody = strict({
  scope,
  name: name.optional(),
  reason: z.string().trim().min(1).max(2000),
})
  .refine((body) => (body.scope === 'tenant') === (body.name === undefined), {
    path: ['name'],
    error: 'A switch for an agent, tool or model takes its name, and one for the tenant takes none',
  })
  .meta({ id: 'KillSwitchRequest' });
export type KillSwitchBody = z.infer<typeof killSwitchBody>;

export const killSwitchView = z
  .object({
    id: z.string(),
    scope,
    name: z.string().optional(),
    reason: z.string(),
    by: z.string(),
    createdAt: instant,
  })
  .meta({ id: 'KillSwitch' });
export type KillSwitch = z.infer<typeof killSwitchView>;
