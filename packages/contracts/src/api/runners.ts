import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { difference } from '../events.ts';
import { strict } from '../problem.ts';
import { effectClass } from '../resources/tool/tool.ts';
import { count, instant, json, jsonObject, label, name } from '../values.ts';
import { holdQuery } from './runs.ts';

const toolOffer = strict({
  name,
  definition: jsonObject
    .optional()
    .describe('Fields of the Tool as the runner has them. It gets calls only while the Tool agrees'),
}).meta({ id: 'ToolOffer' });
export type Offer = z.infer<typeof toolOffer>;

export const registerRunnerBody = strict({
  name: label,
  tools: z
    .array(toolOffer)
    .max(CAPS.toolsPerRunner)
    .refine((tools) => new Set(tools.map((tool) => tool.name)).size === tools.length, 'Two tools have the same name'),
}).meta({ id: 'RegisterRunnerRequest' });
export type RegisterRunnerBody = z.infer<typeof registerRunnerBody>;

const offerView = z.object({
  name: z.string(),
  status: z
    .enum(['served', 'new', 'changed'])
    .describe('A tool that is new or changed gets no calls until it is accepted'),
  difference: difference.nullable().describe('The fields that accepting it would change'),
});
export type OfferView = z.infer<typeof offerView>;

export const runnerView = z
  .object({
    id: z.string(),
    name: z.string(),
    key: z.object({ id: z.string(), name: z.string() }),
    connected: z.boolean(),
    since: instant,
    seenAt: instant,
    tools: z.array(offerView),
  })
  .meta({ id: 'Runner' });
export type RunnerView = z.infer<typeof runnerView>;

export const acceptToolsBody = strict({
  tools: z.array(name).min(1).max(CAPS.toolsPerRunner).optional().describe('By default all that are new or changed'),
}).meta({ id: 'AcceptToolsRequest' });
export type AcceptToolsBody = z.infer<typeof acceptToolsBody>;

export const runnerToolView = z
  .object({
    name: z.string(),
    runners: z.array(z.string()).describe('The names of the connected runners that serve it'),
    waiting: count.describe('Calls that no runner has taken'),
    running: count,
    held: count.describe('Calls that wait for a changed definition to be accepted'),
  })
  .meta({ id: 'RunnerTool' });
export type RunnerToolView = z.infer<typeof runnerToolView>;

export const pollQuery = strict({
  wait: holdQuery.shape.wait.describe('Seconds to hold the answer while there is nothing to tell'),
});

export const pollBody = strict({
  limit: count.max(CAPS.callsPerRunner).default(1).describe('How many more calls the runner has room for'),
  held: z
    .array(z.string().regex(/^[\w.-]{1,100}$/, 'Expected the id of a call'))
    .max(2 * CAPS.callsPerRunner)
    .default([])
    .describe('Each call that a poll has given and none has reported closed. One that is left out is given again'),
}).meta({ id: 'PollRequest' });
export type PollBody = z.infer<typeof pollBody>;

export const runnerCall = z
  .object({
    id: z.string().describe('Of its wait'),
    runId: z.string(),
    agent: z.string(),
    userId: z.string().optional(),
    tool: z.string(),
    effect: effectClass,
    args: jsonObject,
    attempt: count.describe('Counts from 1'),
    idempotencyKey: z.string().describe('The same on every attempt'),
    timeoutMs: count.describe('The time that is left for the work'),
    maxResultBytes: count.describe('Where the runner cuts a result'),
    credential: z.string().optional().describe("The end user's bearer token for the tool's service"),
    callbackUrl: z.string().optional().describe('Where to report on a job'),
  })
  .meta({ id: 'RunnerCall' });
export type RunnerCall = z.infer<typeof runnerCall>;

export const pollResult = z
  .object({
    calls: z.array(runnerCall).describe('These are claimed for the runner'),
    closed: z.array(z.string()).describe('Held calls that were answered, cancelled or given up: stop their work'),
    heldMs: count.describe(
      'How long the server had the poll. The rest of the time that it took counts against the calls',
    ),
  })
  .meta({ id: 'PollResult' });
export type PollResult = z.infer<typeof pollResult>;

export const callFileQuery = strict({ fileId: z.string() });
export type CallFileQuery = z.infer<typeof callFileQuery>;

export const callResultBody = strict({
  outcome: z
    .enum(['ok', 'accepted', 'error', 'unknown', 'timeout', 'returned'])
    .default('ok')
    .describe('`error` promises that nothing was changed, and `returned` that the work was never begun'),
  result: json.optional().describe('Text as it is, and anything else as JSON'),
  attachments: z
    .array(strict({ base64: z.base64(), mediaType: z.string().optional(), name: z.string().optional() }))
    .max(CAPS.filesPerMessage)
    .optional()
    .describe('Kept as files. One with no name and no result beside it is read as the body of an HTTP response is'),
  omittedBytes: count.optional().describe('How much the runner has cut off'),
  transient: z.boolean().optional().describe('The error may pass, so a tool that is no `write` is tried again'),
  stale: z.boolean().optional().describe('The error is that the record has changed since it was read'),
  unauthorized: z.boolean().optional().describe("The error is that the end user's credential was refused"),
  retryAfterSeconds: z.number().min(0).max(86_400).optional(),
}).meta({ id: 'CallResultRequest' });
export type CallResultBody = z.infer<typeof callResultBody>;
