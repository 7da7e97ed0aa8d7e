import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { strict } from '../problem.ts';
import { name } from '../values.ts';

export const expression = z.string().min(1).max(CAPS.expressionLength);

/** A call that Keelson proposes itself. It passes the gate like any other. */
export const linkFields = {
  tool: name,
  args: z
    .union([z.record(z.string(), expression), expression], {
      error: 'Expected CEL for each argument, such as { id: args.orderId }; text needs its own quotes: "\'open\'"',
    })
    .optional()
    .describe("CEL for each argument, or for all of them as one map. The call's own by default"),
};

export const link = strict(linkFields).meta({ id: 'FollowUp' });
export type Link = z.infer<typeof link>;

export const assertionFields = {
  assert: expression,
  message: z.string().max(2000).optional().describe('What the model is told if it does not hold'),
};

export const check = strict({
  tool: name.optional().describe('A read whose answer is `result`'),
  args: linkFields.args,
  ...assertionFields,
}).meta({ id: 'Check' });
export type Check = z.infer<typeof check>;
