import { z } from 'zod';
import { strict } from '../problem.ts';
import { count, name, userId, usd } from '../values.ts';

export const budgetPeriod = z.enum(['day', 'month', 'total']);
export type BudgetPeriod = z.infer<typeof budgetPeriod>;

export const budgetScope = z.enum(['tenant', 'agent', 'user', 'key']);
export type BudgetScope = z.infer<typeof budgetScope>;

const amounts = { usd: usd.optional(), tokens: count.optional() };

const hasAmount = (given: { usd?: number; tokens?: number }): boolean => (given.usd ?? given.tokens) !== undefined;
const NO_AMOUNT = 'A budget needs usd, tokens or both';

/** What the operator lets a tenant spend. */
export const tenantCap = strict({ period: budgetPeriod, ...amounts })
  .refine(hasAmount, NO_AMOUNT)
  .meta({ id: 'Cap' });
export type TenantCap = z.infer<typeof tenantCap>;

export const budgetResource = strict({
  kind: z.literal('Budget'),
  name,
  description: z.string().optional(),
  scope: budgetScope.default('tenant').describe('One allowance for each; runs without a user share one'),
  period: budgetPeriod.describe('Days and months are those of UTC'),
  ...amounts,
  overrides: z
    .record(userId, strict(amounts).refine(hasAmount, NO_AMOUNT))
    .optional()
    .describe("Amounts of their own, by an end user's id, an agent's name or a key's id"),
  alertAt: z.array(z.number().positive().max(100)).max(10).default([80]).describe('Percentages of an allowance'),
})
  .refine(hasAmount, NO_AMOUNT)
  .refine(
    ({ scope, overrides }) => scope !== 'tenant' || !overrides,
    'Only a budget for each agent, user or key takes overrides',
  )
  .meta({ id: 'Budget' });
export type BudgetResource = z.infer<typeof budgetResource>;
