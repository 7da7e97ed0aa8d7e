import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { strict } from '../problem.ts';
import { name } from '../values.ts';
import { expression } from './tool.ts';

export const ruling = z.enum(['allow', 'approve', 'block']);
export type Ruling = z.infer<typeof ruling>;

const rule = strict({
  id: name,
  tools: z
    .array(z.string().min(1).max(CAPS.nameLength))
    .min(1)
    .default(['*'])
    .describe('Names, in which * is any text'),
  when: expression.optional(),
  verdict: ruling,
  reason: z.string().max(2000).optional(),
  quorum: z.int().min(1).max(20).optional().describe('How many different reviewers must approve; 1 by default'),
  expiresInSeconds: z.number().positive().max(31_536_000).optional().describe('72 hours by default; expiry denies'),
  exempt: z.array(z.literal('taint')).optional(),
});
export type Rule = z.infer<typeof rule>;

export const policyResource = strict({
  kind: z.literal('Policy'),
  name,
  description: z.string().optional(),
  agents: z.array(name).min(1).optional().describe("All of the tenant's by default"),
  rules: z.array(rule).max(CAPS.rulesPerPolicy),
}).meta({ id: 'Policy' });
export type PolicyResource = z.infer<typeof policyResource>;
