import { paginate, type Keelson, type Schemas } from '@keelson/sdk';
import { collect } from '@/api/queries.ts';

export type Budget = Schemas['BudgetVersion'] & Pick<Schemas['Allowance'], 'spent' | 'held'>;

export const SCOPE_WORDS: Record<Budget['scope'], string> = {
  tenant: 'The whole tenant',
  agent: 'Each agent',
  user: 'Each user',
  key: 'Each key',
};

export const readBudgets = ({ api }: Keelson): Promise<Budget[]> =>
  collect(paginate((cursor) => api.GET('/v1/budgets', { params: { query: { cursor } } })));
