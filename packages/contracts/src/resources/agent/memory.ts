import { z } from 'zod';
import { strict } from '../../problem.ts';
import { name } from '../../values.ts';
import { check } from '../check.ts';

export const memorySettings = strict({
  name: name.optional().describe("Agents that give the same name have one memory. The agent's own by default"),
  shared: z.boolean().default(false).describe('One memory for all end users, in place of one for each'),
  readOnly: z.boolean().default(false),
  days: z.number().positive().max(3650).default(90).describe('How long an entry lasts at most'),
  atStart: z.int().min(0).max(50).default(10).describe('How many of the newest trusted entries a run begins with'),
  check: check.optional().describe('Lets an entry that was written after untrusted content out of quarantine'),
}).meta({ id: 'MemorySettings' });
export type MemorySettings = z.infer<typeof memorySettings>;
