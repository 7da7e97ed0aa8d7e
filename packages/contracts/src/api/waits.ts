import { z } from 'zod';
import { CAPS } from '../caps.ts';
import {
  callOutcome,
  deferralKind,
  difference,
  preview,
  question,
  requirement,
  settlement,
  signer,
} from '../events.ts';
import { strict } from '../problem.ts';
import { count, instant, json, jsonObject, name, repeatable, userId } from '../values.ts';
import { pageFields } from './page.ts';

export const waitKind = z.enum([
  'approval',
  'question',
  'unknown_outcome',
  'kill_switch',
  'job',
  ...deferralKind.options,
]);
export type WaitKind = z.infer<typeof waitKind>;

export const waitStatus = z.enum(['pending', 'approved', 'denied', 'expired', 'withdrawn', 'resolved']);
export type WaitStatus = z.infer<typeof waitStatus>;

const comment = z.string().max(10_000).optional();

const decision = z.object({
  decision: z.enum(['approve', 'deny', 'answered', ...settlement.options]),
  by: signer,
  at: instant,
  comment,
  meets: z.array(count).optional().describe('The positions of the requirements that a vote counts for'),
  items: z.array(count).optional(),
});

export const waitView = z
  .object({
    id: z.string(),
    kind: waitKind,
    status: waitStatus,
    runId: z.string(),
    agent: z.string(),
    onBehalfOf: jsonObject.nullable(),
    reason: z.string(),

    callId: z.string().nullable(),
    tool: z.string().nullable(),
    toolVersion: count.nullable(),
    args: jsonObject.nullable().describe('Exactly what the tool gets'),
    fingerprint: z.string().nullable().describe('Of the tool, its version and the arguments'),
    edit: z.object({ by: signer, proposedArgs: jsonObject }).nullable(),
    items: z
      .array(z.object({ index: count, value: json }))
      .nullable()
      .describe('Those that can be approved one by one'),
    untrusted: z
      .array(z.object({ callId: z.string().optional(), tool: z.string().optional(), messageId: z.string().optional() }))
      .describe('The latest untrusted results and messages that the model had read'),

    rule: z.string().nullable(),
    requirements: z.array(requirement),
    quorum: count.describe('The largest among the requirements'),
    decisions: z.array(decision),
    claim: z.object({ by: signer, until: instant }).nullable(),

    question: question.nullable(),
    killSwitchId: z.string().nullable(),
    subject: z.string().nullable().describe('The service that needs authorization, or the server whose tool changed'),
    difference: difference.nullable().describe("A tool's definition as it is pinned, and as its server has it now"),
    preview: preview.nullable().describe("What the tool's dry run says that the call would do"),
    evidence: z
      .array(z.object({ outcome: callOutcome, result: z.string() }))
      .describe('Answers of the tool that arrived after the outcome was declared unknown'),

    escalated: z.boolean(),
    createdAt: instant,
    escalatesAt: instant.nullable(),
    expiresAt: instant.nullable().describe('When an approval is denied, or a question given up'),
  })
  .meta({ id: 'Wait' });
export type WaitView = z.infer<typeof waitView>;

const filters = {
  runId: z.string().optional(),
  agent: name.optional(),
  tool: name.optional(),
  user: userId.optional(),
  order: z.enum(['oldest', 'newest']).default('oldest'),
  ...pageFields,
};
export const listApprovalsQuery = strict({ status: waitStatus.optional(), ...filters });
export const listWaitsQuery = strict({
  status: waitStatus.default('pending'),
  kind: repeatable(waitKind).optional(),
  ...filters,
});
export type WaitFilter = z.infer<typeof listApprovalsQuery> & { kind?: WaitKind[] };

const onBehalfOf = strict({ id: userId }).optional().describe("The end user whose answer the team's app passes on");

export const decisionBody = strict({
  decision: z.enum(['approve', 'deny']),
  comment,
  args: jsonObject.optional().describe('Approves the call with these arguments instead'),
  items: z.array(count).min(1).max(CAPS.itemsPerCall).optional().describe('Approves only the items with these indexes'),
  fingerprint: z.string().optional().describe('Refuses the decision if the call has been edited since this was read'),
  onBehalfOf,
})
  .refine((body) => body.decision === 'approve' || !(body.args ?? body.items), 'A denial takes neither args nor items')
  .refine((body) => !(body.args && body.items), 'Give args or items, not both')
  .meta({ id: 'DecisionRequest' });
export type DecisionBody = z.infer<typeof decisionBody>;

export const resolveBody = strict({
  resolution: settlement.optional().describe('For an unknown outcome'),
  result: json.optional().describe('What the model is told that the call returned'),
  answer: z.string().regex(/\S/, 'An answer cannot be empty').max(100_000).optional().describe('For a question'),
  comment,
  onBehalfOf,
})
  .refine(
    (body) => !body.resolution !== !body.answer,
    'Give a resolution for an unknown outcome, or an answer for a question',
  )
  .meta({ id: 'ResolveRequest' });
export type ResolveBody = z.infer<typeof resolveBody>;
