import { z } from 'zod';
import { strict } from '../problem.ts';
import { count, name, usd } from '../values.ts';

export const budgetPeriod = z.enum(['day', 'month', 'total']);
export type BudgetPeriod = z.infer<typeof budgetPeriod>;

export const budgetResource = strict({
  kind: z.literal('Budget'),
  name,
  description: z.string().optional(),
  scope: z.literal('tenant').default('tenant'),
  period: budgetPeriod.describe('Days and months are those of UTC'),
  usd: usd.optional(),
  tokens: count.optional(),
})
  .refine((budget) => budget.usd !== undefined || budget.tokens !== undefined, 'A budget needs usd, tokens or both')
  .meta({ id: 'Budget' });
export type BudgetResource = z.infer<typeof budgetResource>;
