import { z } from 'zod';
import { strict } from '../../problem.ts';
import { name } from '../../values.ts';

const grant = strict({ name, writable: z.boolean().optional().describe('Each write passes the gate') });
export type ContextGrant = z.infer<typeof grant>;

export const agentContexts = z
  .array(z.union([name, grant]))
  .max(20)
  .describe('The contexts that it can read');

export const contextsOf = ({ contexts = [] }: { contexts?: z.infer<typeof agentContexts> }): ContextGrant[] =>
  contexts.map((given) => (typeof given === 'string' ? { name: given } : given));
