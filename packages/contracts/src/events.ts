import { z } from 'zod';
import { assistantPart, fileRef, provenance, stopReason, tokenUsage, userPart } from './messages.ts';
import { limitOverrides, limits } from './resources/agent/agent.ts';
import { approver, ruling } from './resources/policy.ts';
import { effectClass } from './resources/tool/tool.ts';
import { count, epochMs, json, jsonObject } from './values.ts';

/** The version of the events' shapes. A worker leaves alone a run that holds a later one. */
export const EVENT_VERSION = 1;

/** What a request is made of. */
export const CATEGORIES = ['directives', 'tools', 'forced', 'user', 'agent', 'results', 'notes'] as const;

export const runMode = z.enum(['live', 'eval', 'fork']);
export const outcome = z.enum(['completed', 'refused', 'exhausted', 'failed', 'cancelled']);
export type Outcome = z.infer<typeof outcome>;

export const cause = z
  .object({
    code: z.enum([
      'denied',
      'limit',
      'budget',
      'deadline',
      'gave_up',
      'no_progress',
      'model_error',
      'model_refused',
      'answer_rejected',
      'cancelled',
      'quarantined',
      'internal',
    ]),
    limit: limits.keyof().optional(),
    budget: z.string().optional(),
    callId: z.string().optional(),
    tool: z.string().optional(),
    rule: z.string().optional(),
  })
  .meta({ id: 'Cause' });
export type Cause = z.infer<typeof cause>;

export const callOutcome = z.enum(['ok', 'empty', 'error', 'timeout', 'unknown', 'denied', 'invalid', 'cancelled']);
export type CallOutcome = z.infer<typeof callOutcome>;

const matchedRule = z.object({
  id: z.string(),
  policy: z.string().optional().describe('Absent for a built-in rule'),
  version: count.optional(),
  error: z.string().optional().describe('Why the rule could not be evaluated'),
});
export type MatchedRule = z.infer<typeof matchedRule>;

/** What a verdict read besides the call, its time and the run's own log, so that it can be judged again. */
const reading = z.object({
  turns: count,
  toolCalls: count,
  tokens: count,
  usd: z.number(),
  untrusted: z.literal(true).optional(),
  private: z.literal(true).optional(),
});
export type Reading = z.infer<typeof reading>;

export const verdict = z
  .object({
    ruling,
    rules: z.array(matchedRule).describe('The matching rules that gave this ruling'),
    reason: z.string().optional(),
    revision: count.describe("The tenant's configuration that was in force"),
    items: z
      .object({ each: z.string(), allow: count, approve: count, block: count })
      .optional()
      .describe('Where rules judged the items of a list: how many got each ruling. The strictest is that of the call'),
    shadow: z.array(matchedRule.extend({ ruling })).optional().describe('Rules in shadow mode that matched'),
    totals: z.record(z.string(), z.number()).optional().describe('The running totals, with this call, by POLICY/NAME'),
    run: reading,
  })
  .meta({ id: 'Verdict' });
export type Verdict = z.infer<typeof verdict>;

/** What one rule asks of an approval. An approval is given once all of its requirements are met. */
export const requirement = z
  .object({
    rule: z.string(),
    policy: z.string().optional(),
    quorum: count,
    approver,
    reviewers: z.array(z.string()).optional().describe('Groups; any reviewer if there are none'),
    escalateTo: z.array(z.string()).optional(),
    escalateAfterMs: count.optional().describe('From when the approval was asked for, or last edited'),
    allowSelf: z.boolean(),
  })
  .meta({ id: 'Requirement' });
export type Requirement = z.infer<typeof requirement>;

export const question = z.object({ text: z.string(), choices: z.array(z.string()).optional(), to: approver });

export const signer = z.object({ id: z.string(), name: z.string() }).meta({ id: 'Principal' });
export type Signer = z.infer<typeof signer>;

export const modelErrorCode = z.enum([
  'rate_limited',
  'overloaded',
  'network',
  'timeout',
  'bad_response',
  'no_credit',
  'unauthorized',
  'context_too_long',
  'rejected',
  'aborted',
  'lost',
  'deferred',
]);
export type ModelErrorCode = z.infer<typeof modelErrorCode>;

export const settlement = z.enum(['happened', 'did_not_happen', 'send_again']);

/** Why Keelson itself proposed a call. */
export const purpose = z.enum([
  'precondition',
  'reread',
  'confirmation',
  'preview',
  'poll',
  'reconcile',
  'read_back',
  'fallback',
  'compensation',
]);
export type Purpose = z.infer<typeof purpose>;

export const service = z.object({ callId: z.string(), purpose }).describe('The call that this one serves, and how');

/** Waits that a transport asks for in place of sending a call. */
export const deferralKind = z.enum(['runner', 'authorization', 'tool_change']);
export type DeferralKind = z.infer<typeof deferralKind>;

export const difference = z.object({ before: json, after: json });
export const preview = z.object({ outcome: z.enum(['pending', ...callOutcome.options]), result: z.string() });

const reuse = z
  .discriminatedUnion('from', [
    z.object({
      from: z.literal('cache'),
      ageMs: count,
      question: z.string().optional().describe('Of a semantic hit: what the earlier call asked'),
      similarity: z.number().optional(),
    }),
    z.object({ from: z.literal('duplicate'), runId: z.string().optional(), callId: z.string().optional() }),
  ])
  .describe('Nothing was sent: this is the result of an earlier call');
export type Reuse = z.infer<typeof reuse>;

const answer = {
  result: z.string(),
  provenance: provenance.optional().describe("Absent when the result is in Keelson's own words"),
  omittedBytes: count.optional().describe('At least this much was cut off'),
  files: z.array(fileRef).optional().describe('What the tool made, after the whole of a result that was cut'),
};

const price = z.object({ tool: z.string(), costNanos: count });

const ending = z.object({
  status: outcome,
  output: json.optional(),
  reason: z.string().optional(),
  cause: cause.optional(),
});

const charge = {
  usage: tokenUsage,
  costNanos: count,
  estimated: z.literal(true).optional().describe('The provider reported no usage'),
  overrunNanos: count.optional().describe('What was billed beyond the hold'),
};
const summary = z.literal(true).optional().describe('For a summary of the conversation, which is no turn');
const callId = z.string();
const waitId = z.string();
const items = z.array(count);
const tallies = z.record(z.string(), count).optional();

const terms = {
  rule: z.string(),
  reason: z.string(),
  requirements: z.array(requirement),
  escalateAt: epochMs.optional(),
  deadline: epochMs,
};

export const EVENT_DATA = {
  'run.created': z.object({
    agent: z.string(),
    mode: runMode,
    parentId: z.string().optional(),
    rootId: z.string().optional(),
    user: jsonObject.optional(),
    limits: limitOverrides.optional(),
    metadata: jsonObject.optional(),
    externalId: z.string().optional(),
    tools: z.array(z.string()).optional().describe("Those of the agent's that this run has, if not all"),
    directives: z.string().optional(),
  }),
  'invocation.started': z.object({
    revision: count.describe("Pins the agent's tools and models to their versions at this configuration"),
    agentVersion: count,
    keyId: z.string().optional().describe('The key that the spending is charged to'),
    limits,
    deadline: epochMs.optional(),
    compensates: z.literal(true).optional().describe('Its effects are undone if it fails or is refused'),
  }),
  'invocation.repinned': z.object({ revision: count, agentVersion: count }),
  'message.received': z.object({
    id: z.string(),
    content: z.array(userPart),
    files: z.array(fileRef).optional(),
    provenance,
    toolChoice: z.string().optional(),
  }),
  'model.requested': z.object({
    model: z.string(),
    hash: z.string().describe('Of the provider-neutral request, chained to the request before it'),
    inputTokens: count.describe('An upper bound'),
    maxOutputTokens: count,
    holdNanos: count,
    mix: z.array(count).describe(`The estimated tokens of: ${CATEGORIES.join(', ')}`),
    summary,
  }),
  'model.responded': z.object({
    origin: z.string(),
    parts: z.array(assistantPart),
    stop: stopReason,
    summary,
    ...charge,
  }),
  'model.failed': z.object({
    code: modelErrorCode,
    message: z.string(),
    next: z.object({ model: z.string(), at: epochMs }).optional().describe('The retry or fallback, if there is one'),
    ...charge,
  }),
  'answer.rejected': z.object({ feedback: z.string() }),
  'context.noted': z.object({ about: z.enum(['time', 'state']), text: z.string() }),
  'context.compacted': z.object({
    cause: z.enum(['size', 'task', 'too_long']),
    stubbed: count.describe('In this many messages from the start, results give way to stubs'),
    folded: count.describe('This many give way to a table of contents, unless they are pinned'),
    summaryLength: count.describe('The characters that a summary may take'),
    resultLength: count.optional().describe('The characters that each of the latest results may take'),
    tokensBefore: count,
  }),
  'calls.forced': z.object({
    entries: z.array(count).describe('The positions of the forced calls that were due'),
    calls: z.array(z.object({ name: z.string(), arguments: z.string(), fault: z.string().optional() })),
    choice: z.string().optional().describe('The tool that the model must call'),
  }),
  'state.changed': z.object({
    class: z.string(),
    id: z.string(),
    value: jsonObject.nullable().describe('The whole record, or null if it was removed'),
    trusted: z.boolean(),
  }),
  'budget.awaited': z.object({ budget: z.string() }),
  'tool.proposed': z.object({
    callId,
    proposer: z.enum(['model', 'platform']),
    serves: service.optional(),
    notBefore: epochMs.optional(),
    tool: z.string(),
    version: count.optional().describe('Absent for a built-in or unknown tool'),
    effect: effectClass.optional(),
    args: jsonObject.optional().describe('Normalised; absent if they were invalid'),
    each: z.string().optional().describe('The list for whose items the tool reports an outcome each'),
    verdict: verdict.optional(),
  }),
  'tool.judged': z.object({ callId, verdict }),
  'tool.split': z.object({
    callId,
    each: z.string(),
    parts: z.array(
      z.object({ callId, items, againAt: epochMs.optional().describe('When failed items are sent anew') }),
    ),
  }),
  'approval.requested': z.object({ waitId, callId, ...terms }),
  'approval.claimed': z.object({ waitId, by: signer, until: epochMs.describe('The time of the event, to release it') }),
  'approval.edited': z.object({
    waitId,
    callId,
    by: signer,
    args: jsonObject,
    shown: z.string().describe('The arguments as the model is told of them'),
    verdict,
    terms: z.object(terms),
  }),
  'approval.decided': z.object({
    waitId,
    callId,
    decision: z.enum(['approve', 'deny']),
    by: signer,
    meets: z.array(count).describe('The positions of the requirements that this vote counts for'),
    items: items.optional().describe('Those that are approved, if not all'),
    votesNeeded: count.describe('How many more reviewers must approve; 0 once the approval is settled'),
    comment: z.string().optional(),
  }),
  'tool.started': z.object({
    callId,
    sendBy: epochMs,
    charge: price.optional().describe('For the first send to a tool with a price'),
    action: z.string().optional().describe("A hash of the tool's dedupeKey"),
    ifMatch: z.string().optional().describe('The version of the record that the model had read'),
    tallies: tallies.describe("What this adds to the end user's running totals, in millionths"),
  }),
  'tool.retrying': z.object({ callId, error: z.string(), delivered: z.enum(['no', 'maybe']), at: epochMs }),
  'tool.deferred': z.object({ callId, reason: z.string(), at: epochMs }),
  'tool.claimed': z.object({ waitId, callId, by: signer, deadline: epochMs }),
  'tool.accepted': z.object({ callId, ...answer, location: z.string().optional() }),
  'tool.called_back': z.object({ callId, result: z.string() }),
  'tool.checked': z.object({
    callId,
    purpose: z.enum([...purpose.options, 'callback']),
    finding: z.enum(['yes', 'no', 'unsettled']),
    preview: preview.optional(),
  }),
  'tool.late_result': z.object({ callId, outcome: callOutcome, result: z.string() }),
  'tool.finished': z.object({
    callId,
    outcome: callOutcome,
    ...answer,
    shown: z.string().optional().describe('What the model reads in place of the result'),
    note: z.string().optional().describe('What Keelson tells the model about the result'),
    accepted: z.literal(true).optional().describe('The tool took the call, and nothing has confirmed its effect'),
    reused: reuse.optional(),
    loads: z.array(z.string()).optional().describe('Tools that are offered from now on'),
    via: z.string().optional().describe('The fallback tool that was called in its place'),
    refund: price.extend({ at: epochMs }).optional().describe('The charge of a call that never left'),
    rule: z.string().optional().describe('The rule behind a denial'),
    givenBack: tallies.describe('The tallies of a call that turned out to have had no effect'),
    repeats: count.optional().describe('How often this call has now had this result, from 2'),
  }),
  'wait.opened': z.object({
    waitId,
    kind: z.enum(['unknown_outcome', 'question', 'kill_switch', 'job', ...deferralKind.options]),
    callId: callId.optional(),
    reason: z.string(),
    question: question.optional(),
    killSwitchId: z.string().optional(),
    subject: z.string().optional(),
    difference: difference.optional(),
    escalateAt: epochMs.optional(),
    deadline: epochMs.optional(),
  }),
  'wait.escalated': z.object({ waitId }),
  'wait.resolved': z.object({
    waitId,
    callId: callId.optional(),
    resolution: z.enum([...settlement.options, 'answered', 'lifted', 'expired', 'withdrawn']),
    by: signer.optional(),
    comment: z.string().optional(),
  }),
  'cancel.requested': z.object({ by: signer, reason: z.string().optional() }),
  'run.resumed': z.object({ limits, deadline: epochMs.optional() }),
  'compensation.requested': z.object({
    by: signer.optional().describe("Absent when the agent's own setting asks for it"),
    callIds: z.array(callId).describe('In the order in which they are undone'),
    ending: ending.describe('How the run ends afterwards'),
  }),
  'run.finished': ending.extend({
    again: z.literal(true).optional().describe('It had ended this way before a compensation was asked for'),
  }),
} as const;

export type EventType = keyof typeof EVENT_DATA;
export type EventData<T extends EventType> = z.infer<(typeof EVENT_DATA)[T]>;

/** An event as the engine sees it. `actor` is `principal:ID`, `lease:EPOCH`, `callback` or `platform`. */
export type RunEvent<T extends EventType = EventType> = {
  [K in T]: { seq: number; type: K; at: number; actor: string; data: EventData<K> };
}[T];
