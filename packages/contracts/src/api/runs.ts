import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { callOutcome, cause, EVENT_DATA, outcome, runMode, service, type EventType, type RunEvent } from '../events.ts';
import { stringifyJson } from '../json.ts';
import { provenance, userPart } from '../messages.ts';
import { strict } from '../problem.ts';
import { limitOverrides, limits } from '../resources/agent/agent.ts';
import { recordChanges, records } from '../resources/agent/state.ts';
import { count, instant, json, jsonObject, name, repeatable, userId } from '../values.ts';
import { pageFields } from './page.ts';
import { waitView } from './waits.ts';

export const runStatus = z.enum(['queued', 'running', 'waiting', ...outcome.options]);
export type RunStatus = z.infer<typeof runStatus>;

export const effectState = z.enum([
  'proposed',
  'approved',
  'submitted',
  'accepted',
  'completed',
  'failed',
  'unknown',
  'compensated',
  'denied',
  'invalid',
  'not_started',
]);
export type EffectState = z.infer<typeof effectState>;

export const runView = z
  .object({
    id: z.string(),
    agent: z.string(),
    agentVersion: count,
    title: z.string().describe('The start of its first message'),
    mode: runMode,
    status: runStatus,
    output: json.describe('The latest answer: text, or the value where the agent has an output schema'),
    reason: z.string().nullable(),
    cause: cause.nullable(),
    usage: z.object({ turns: count, toolCalls: count, inputTokens: count, outputTokens: count, usd: z.number() }),
    limits,
    waitingOn: z.array(waitView),
    deadline: instant.nullable(),
    effects: z.array(
      z.object({
        callId: z.string(),
        tool: z.string(),
        state: effectState,
        items: z
          .object({
            completed: count,
            failed: count,
            denied: count,
            compensated: count.optional(),
            unsettled: count.optional().describe('Under way, unconfirmed or unknown'),
          })
          .optional(),
        unconfirmed: z.literal(true).optional().describe('It was accepted, and nothing follows it any more'),
        duplicate: z.literal(true).optional().describe('An earlier call had done it, so nothing was sent'),
        serves: service.optional(),
      }),
    ),
    taint: z.object({ untrusted: z.boolean(), private: z.boolean() }).describe('What the model has read so far'),
    state: records,
    progress: z
      .object({
        done: z.array(z.object({ callId: z.string(), tool: z.string(), outcome: callOutcome })),
        remaining: z.array(z.object({ callId: z.string(), tool: z.string(), arguments: z.string() })),
      })
      .nullable()
      .describe('Of an exhausted run: the calls of this invocation that ended, and those that resuming will take up'),
    onBehalfOf: jsonObject.nullable(),
    metadata: jsonObject,
    externalId: z.string().nullable(),
    seq: count.describe('The last event that this reflects'),
    createdAt: instant,
    updatedAt: instant,
  })
  .meta({ id: 'Run' });
export type RunView = z.infer<typeof runView>;

const attributes = jsonObject.refine(
  (value) => stringifyJson(value).length <= CAPS.attributeBytes,
  `At most ${CAPS.attributeBytes} bytes of JSON`,
);

const content = z
  .union([z.string().regex(/\S/, 'A message cannot be empty'), z.array(userPart).min(1).max(100), jsonObject], {
    error: 'Expected text, a JSON object, or a list of parts such as { type: "text", text }',
  })
  .describe('Text, a list of text and file parts, or an object, which the model reads as JSON');
export type Content = z.infer<typeof content>;

const trusted = z.boolean().default(true).describe('False for text from outsiders, such as an inbound email');

const files = z
  .array(z.guid('Expected the id of an upload'))
  .max(CAPS.filesPerMessage)
  .optional()
  .describe('Uploads, which the model is told of and can read or pass to tools');

const deadline = z
  .union([instant, z.number().positive().max(31_536_000)], {
    error: 'Expected a time such as 2027-01-31T17:00:00Z, or seconds from now',
  })
  .describe('When the invocation ends as exhausted, waiting or not: a time, or seconds from now');
export type Deadline = z.infer<typeof deadline>;

const toolChoice = name.optional().describe('A tool that the model must call next');

export const startRunBody = strict({
  agent: name,
  input: content,
  files,
  trusted,
  onBehalfOf: attributes
    .refine((user) => userId.safeParse(user?.id).success, `Expected an id of 1 to ${CAPS.nameLength} characters`)
    .optional()
    .describe('The end user: an id, and any attributes that rules and tools need'),
  limits: limitOverrides.optional(),
  deadline: deadline.optional(),
  tools: z.array(name).max(1000).optional().describe("Narrows the agent's tools to these"),
  directives: z.string().max(100_000).optional().describe("Added to the agent's"),
  toolChoice,
  state: records.optional(),
  metadata: attributes.optional(),
  externalId: userId.optional().describe('One seen before gives that run'),
}).meta({ id: 'StartRunRequest' });
export type StartRunBody = z.infer<typeof startRunBody>;

export const messageBody = strict({
  content,
  files,
  trusted,
  deadline: deadline.optional().describe('For the invocation that this message starts'),
  toolChoice,
  interrupt: z.boolean().default(false).describe("Withdraw the run's pending approvals"),
}).meta({ id: 'MessageRequest' });
export type MessageBody = z.infer<typeof messageBody>;

export const stateBody = strict({
  state: recordChanges.describe('By class and id: the fields to set, where null removes a field or a whole record'),
  trusted,
}).meta({ id: 'StateRequest' });
export type StateBody = z.infer<typeof stateBody>;

export const cancelBody = strict({ reason: z.string().max(2000).optional() }).meta({ id: 'CancelRequest' });
export type CancelBody = z.infer<typeof cancelBody>;

export const resumeBody = strict({ limits: limitOverrides.optional(), deadline: deadline.nullable().optional() }).meta({
  id: 'ResumeRequest',
});
export type ResumeBody = z.infer<typeof resumeBody>;

export const compensateBody = strict({
  callIds: z.array(z.string()).min(1).max(CAPS.itemsPerCall).optional().describe('All that can be undone by default'),
}).meta({ id: 'CompensateRequest' });
export type CompensateBody = z.infer<typeof compensateBody>;

export const holdQuery = strict({
  wait: z.coerce
    .number()
    .min(0)
    .max(CAPS.waitSeconds)
    .optional()
    .describe('Seconds to hold the answer until the run waits or ends'),
});
export type HoldQuery = z.infer<typeof holdQuery>;

const runFilters = {
  search: userId.optional().describe("A run's id, or part of its title, its end user's id or its externalId"),
  status: repeatable(runStatus).optional(),
  agent: name.optional(),
  user: userId.optional(),
  externalId: userId.optional(),
  metadata: repeatable(z.string().includes('=', 'Expected KEY=VALUE')).optional().describe('KEY=VALUE; all must match'),
  since: instant.optional(),
  until: instant.optional(),
};

export const listRunsQuery = strict({ ...runFilters, ...pageFields });
export type RunFilter = z.infer<typeof listRunsQuery>;

export const bulkCancelBody = strict({
  filter: strict(runFilters).describe('As for listing runs. Without a status: all that are queued, running or waiting'),
  reason: cancelBody.shape.reason,
  dryRun: z.boolean().default(false),
}).meta({ id: 'BulkCancelRequest' });
export type BulkCancelBody = z.infer<typeof bulkCancelBody>;
export const bulkCancelResult = z.object({ cancelled: count, dryRun: z.boolean() });
export type BulkCancelResult = z.infer<typeof bulkCancelResult>;

export const contextView = z
  .object({
    seq: count,
    model: z.string(),
    maxOutputTokens: count,
    tools: z.array(z.object({ name: z.string(), description: z.string(), schema: jsonObject })),
    messages: z.array(
      z.object({ role: z.enum(['system', 'user', 'assistant', 'tool']), provenance, parts: z.array(jsonObject) }),
    ),
  })
  .meta({ id: 'RunContext' });
export type ContextView = z.infer<typeof contextView>;

export const atSeqQuery = strict({
  seq: z.coerce.number().int().min(1).max(2_147_483_647).optional().describe('The head by default'),
});

export const seqText = z.coerce.number().int().min(0).max(2_147_483_647);

export const eventsQuery = strict({
  after: seqText.default(0),
  limit: pageFields.limit.unwrap().default(CAPS.pageSize),
  cursor: seqText.optional().meta({ type: 'string', description: 'The nextCursor of the page before' }),
});
export type EventsQuery = z.infer<typeof eventsQuery>;

export type EventView<T extends EventType = EventType> = {
  [K in T]: Omit<RunEvent<K>, 'at'> & { at: string; version: number; hash: string };
}[T];

export const eventView = z
  .union(
    Object.entries(EVENT_DATA).map(([type, data]) =>
      z.object({
        seq: count,
        type: z.literal(type),
        at: instant,
        actor: z.string(),
        version: count,
        hash: z.string(),
        data,
      }),
    ),
  )
  .meta({ id: 'Event' }) as unknown as z.ZodType<EventView>;

export const textDelta = z
  .object({
    type: z.literal('text.delta'),
    requestSeq: count.describe('The `model.requested` event that it answers'),
    text: z.string(),
  })
  .meta({
    id: 'TextDelta',
    description: 'Part of an answer that is still being written. It is not in the log, and a failed attempt voids it',
  });
export type TextDelta = z.infer<typeof textDelta>;

export const deadLetterView = z
  .object({ id: z.string(), runId: z.string(), content: z.array(userPart), reason: z.string(), createdAt: instant })
  .meta({ id: 'DeadLetter' });
export type DeadLetterView = z.infer<typeof deadLetterView>;

export const listDeadLettersQuery = strict({ runId: z.string().optional(), ...pageFields });
export type DeadLetterFilter = z.infer<typeof listDeadLettersQuery>;
