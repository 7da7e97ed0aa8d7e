import { z } from 'zod';
import { strict } from '../../problem.ts';
import { name } from '../../values.ts';
import { linkFields } from '../check.ts';

export const contextSettings = strict({
  targetTokens: z.int().min(2000).optional().describe("Where compaction begins; 60% of the model's window by default"),
  compaction: z
    .enum(['summary', 'bootstrap'])
    .optional()
    .describe('What takes the place of old turns: a summary by the model, or only state and forced calls'),
  toolTokens: z.int().min(0).optional().describe('Tools that take more are found with search_tools; 8,000 by default'),
  keepTools: z.array(name).max(100).optional().describe('Those that are offered even then'),
}).meta({ id: 'ContextSettings' });

export const forcedCall = strict({
  tool: linkFields.tool,
  args: linkFields.args.describe('CEL for each argument, over user, run, calls and message. None by default'),
  byModel: z.boolean().optional().describe('Make the model call it, with arguments of its own'),
  when: z.enum(['start', 'message', 'turn', 'interval', 'mention']),
  turns: z.int().positive().optional().describe('Of an interval'),
  seconds: z.number().positive().optional().describe('Of an interval'),
  mention: name.optional().describe("The word after the @; the tool's name by default"),
})
  .refine(
    ({ when, turns, seconds }) => (when === 'interval') === ((turns ?? seconds) !== undefined),
    'An interval, and only that, has turns or seconds',
  )
  .refine(({ when, mention }) => when === 'mention' || mention === undefined, 'This needs when: mention')
  .refine(({ args, byModel }) => !(args && byModel), 'Give args or byModel, not both')
  .meta({ id: 'ForcedCall' });
export type ForcedCall = z.infer<typeof forcedCall>;
