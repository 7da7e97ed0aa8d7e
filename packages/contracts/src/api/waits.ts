import { z } from 'zod';
import { callOutcome, settlement, signer } from '../events.ts';
import { strict } from '../problem.ts';
import { count, instant, json, jsonObject } from '../values.ts';
import { pageFields } from './page.ts';

export const waitKind = z.enum(['approval', 'unknown_outcome']);
export type WaitKind = z.infer<typeof waitKind>;

export const waitStatus = z.enum(['pending', 'approved', 'denied', 'expired', 'withdrawn', 'resolved']);
export type WaitStatus = z.infer<typeof waitStatus>;

const comment = z.string().max(10_000).optional();

export const waitView = z
  .object({
    id: z.string(),
    kind: waitKind,
    status: waitStatus,
    runId: z.string(),
    agent: z.string(),
    onBehalfOf: jsonObject.nullable(),
    callId: z.string(),
    tool: z.string(),
    args: jsonObject,
    rule: z.string().nullable(),
    reason: z.string(),
    quorum: count,
    decisions: z.array(
      z.object({ decision: z.enum(['approve', 'deny', ...settlement.options]), by: signer, at: instant, comment }),
    ),
    evidence: z
      .array(z.object({ outcome: callOutcome, result: z.string() }))
      .describe('Answers of the tool that arrived after the outcome was declared unknown'),
    escalated: z.boolean(),
    createdAt: instant,
    expiresAt: instant.describe('When an approval is denied, or an unknown outcome escalated'),
  })
  .meta({ id: 'Wait' });
export type WaitView = z.infer<typeof waitView>;

const filters = { runId: z.string().optional(), ...pageFields };
export const listApprovalsQuery = strict({ status: waitStatus.optional(), ...filters });
export const listWaitsQuery = strict({ status: waitStatus.default('pending'), kind: waitKind.optional(), ...filters });
export type WaitFilter = z.infer<typeof listApprovalsQuery> & { kind?: WaitKind };

export const decisionBody = strict({ decision: z.enum(['approve', 'deny']), comment }).meta({ id: 'DecisionRequest' });
export type DecisionBody = z.infer<typeof decisionBody>;

export const resolveBody = strict({
  resolution: settlement,
  result: json.optional().describe('What the model is told that the call returned'),
  comment,
}).meta({ id: 'ResolveRequest' });
export type ResolveBody = z.infer<typeof resolveBody>;
