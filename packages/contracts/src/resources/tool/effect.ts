import { z } from 'zod';
import { strict } from '../../problem.ts';
import { name } from '../../values.ts';
import { assertionFields, check, expression, link, linkFields } from '../check.ts';

const job = strict({
  poll: strict({ ...linkFields, everySeconds: z.number().min(0.1).max(86_400).default(2) }).optional(),
  callback: z.boolean().default(false).describe('Send a signed address, to which the tool posts how the job went'),
  done: expression.optional().describe('Whether `result` says that the job has ended. Any callback does by default'),
  failed: expression.optional().describe('Whether it has ended without its effect'),
  timeoutSeconds: z.number().positive().max(31_536_000).default(86_400),
})
  .refine(({ poll, callback }) => poll !== undefined || callback, 'A job is followed by poll, callback or both')
  .refine(({ poll, done }) => !poll || done !== undefined, {
    error: 'Polling needs to know when to stop',
    path: ['done'],
  });

const items = strict({
  each: z.string().regex(/^args(\.[A-Za-z_]\w*)+$/, 'Expected the path of a list, such as args.accounts'),
  key: expression.default('item').describe('What the result calls an `item`'),
  completed: expression.describe('The keys of those that were done'),
  failed: expression.describe('The keys of those that were not'),
  retry: expression.optional().describe('The keys of failed ones that are worth sending again'),
});

const unchanged = strict({
  ...linkFields,
  version: expression.default('result').describe("What in the read's `result` changes with the record"),
  ifMatch: z.boolean().default(false).describe('Send the version as If-Match, in place of reading the record again'),
});

/** How a tool's calls are checked, followed and undone. */
export const effectFields = {
  preconditions: z.array(check).max(20).optional(),
  unchanged: unchanged.optional().describe('The read that must have seen the record as it is now'),
  dryRun: link.optional().describe('A read whose answer reviewers see as a preview'),
  dedupeKey: expression.optional().describe('Names the business action, which is done once across runs'),
  job: job.optional().describe('How to learn what became of a call that was only accepted'),
  items: items.optional().describe("How to read a batch's outcome for each item"),
  assertions: z.array(strict(assertionFields)).max(20).optional().describe('What the `result` of a success satisfies'),
  readBack: strict({ ...linkFields, ...assertionFields })
    .optional()
    .describe('A read that confirms the effect'),
  reconcile: strict({ ...linkFields, happened: expression })
    .optional()
    .describe('A read that settles an unknown outcome'),
  compensate: link.optional().describe('The call that undoes this one'),
  fallback: z
    .array(name)
    .max(10)
    .optional()
    .describe('Tools that take the same arguments when this one is out of reach'),
};
