import { z } from 'zod';
import { strict } from './problem.ts';
import { count, jsonObject } from './values.ts';

const textPart = strict({ type: z.literal('text'), text: z.string().min(1) });

const filePart = strict({
  type: z.literal('file'),
  mediaType: z.enum(['image/png', 'image/jpeg', 'image/gif', 'image/webp', 'application/pdf']),
  data: z.base64().min(1),
  filename: z.string().max(255).optional(),
});

export const userPart = z.discriminatedUnion('type', [textPart, filePart]).meta({ id: 'Part' });
export type UserPart = z.infer<typeof userPart>;

export const fileRef = z
  .object({
    id: z.string(),
    name: z.string().optional(),
    mediaType: z.string(),
    bytes: count,
    partial: z.literal(true).optional().describe('Only the beginning of a result that was too long, or broke off'),
  })
  .meta({ id: 'FileRef', description: 'Content that is stored outside the log, and travels by its id' });
export type FileRef = z.infer<typeof fileRef>;

const replay = jsonObject.optional().describe('Signatures and ids that only the model that made them gets back');

export const assistantPart = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string(), replay }),
  z.object({ type: z.literal('reasoning'), text: z.string(), replay }),
  z.object({
    type: z.literal('call'),
    wireId: z.string().describe('The id that pairs the call with its result in requests to the provider'),
    name: z.string(),
    arguments: z.string().describe('As the model wrote them'),
    replay,
  }),
]);
export type AssistantPart = z.infer<typeof assistantPart>;

export const stopReason = z.enum(['end', 'calls', 'length', 'refusal', 'too_many_calls']);
export type StopReason = z.infer<typeof stopReason>;

/** Every token is in exactly one of the four buckets. */
export const tokenUsage = z.object({
  input: count.describe('Neither read from the prompt cache nor written to it'),
  cacheRead: count.optional(),
  cacheWrite: count.optional(),
  output: count,
  reasoning: count.optional().describe('The part of output that was reasoning'),
});
export type TokenUsage = z.infer<typeof tokenUsage>;

export const provenance = z.object({
  source: z.enum(['directive', 'user', 'tool', 'reviewer', 'memory', 'agent', 'platform']),
  trusted: z.boolean(),
  private: z.boolean().optional(),
});
export type Provenance = z.infer<typeof provenance>;
