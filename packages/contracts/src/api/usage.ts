import { z } from 'zod';
import { strict } from '../problem.ts';
import { count, day, name, userId } from '../values.ts';

export const usageDimension = z.enum(['day', 'agent', 'model', 'tool', 'user', 'key']);
export type UsageDimension = z.infer<typeof usageDimension>;

export const usageQuery = strict({
  groupBy: z
    .preprocess((given) => [given].flat().join(',').split(',').filter(Boolean), z.array(usageDimension))
    .default(['day', 'agent', 'model', 'user'])
    .describe('Separated by commas; empty for one total'),
  from: day.optional().describe('The first day, in UTC'),
  to: day.optional().describe('The last day'),
  agent: name.optional(),
  model: name.optional(),
  user: userId.optional(),
  format: z.enum(['json', 'csv']).optional().describe('CSV holds all rows, and is also chosen by Accept: text/csv'),
  limit: z.coerce.number().int().min(1).max(10_000).default(1000),
  cursor: z.string().max(4000).optional(),
});
export type UsageQuery = z.infer<typeof usageQuery>;

const value = z.string().nullable().optional();

export const usageRow = z
  .object({
    day: value,
    agent: value,
    model: value,
    tool: value.describe('Set for what tools with a price cost'),
    user: value,
    key: value,
    turns: count,
    inputTokens: count,
    outputTokens: count,
    usd: z.number(),
    estimatedUsd: z.number().describe('The part of usd for which no provider reported usage'),
  })
  .meta({ id: 'Usage' });
export type UsageRow = z.infer<typeof usageRow>;
