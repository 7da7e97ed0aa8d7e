import { z } from 'zod';
import { strict } from '../problem.ts';
import { name } from '../values.ts';

export const contextResource = strict({
  kind: z.literal('Context'),
  name,
  description: z.string().max(1000).optional().describe('Tells agents what it holds'),
  scope: z
    .enum(['tenant', 'agent', 'user', 'run'])
    .default('tenant')
    .describe('Each of these owners has documents of its own'),
  labels: z
    .array(z.enum(['trusted', 'public']))
    .max(2)
    .default([])
    .describe('Of what is uploaded, which is otherwise untrusted and private'),
  inlineBytes: z
    .int()
    .min(0)
    .max(200_000)
    .default(8000)
    .describe('Up to this size an agent is given all of it at the start, and above it an outline'),
  embedding: name.optional().describe('The Model with which search also goes by meaning. Needs pgvector'),
  rerank: name.optional().describe('The Model that puts hits in their final order'),
}).meta({ id: 'Context' });
export type ContextResource = z.infer<typeof contextResource>;
