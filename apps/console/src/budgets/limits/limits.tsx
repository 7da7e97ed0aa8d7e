import { Pencil, Plus, Trash2, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Button, IconButton } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Card, Section } from '@/kit/page.tsx';
import { EmptyState, Loaded } from '@/kit/states.tsx';
import { Text } from '@/kit/text.tsx';
import { FORECAST_METHOD } from '../forecast.ts';
import { Allowances } from './allowances.tsx';
import { BudgetForm } from './budget-form.tsx';
import { readBudgets, SCOPE_WORDS, type Budget } from './budget.ts';
import { Caps } from './caps.tsx';
import { formatLimit, PERIOD_WORDS } from './standings.tsx';

function DeleteBudget({ name }: { name: string }): ReactNode {
  return (
    <ConfirmDialog
      trigger={<IconButton icon={Trash2} label={`Delete ${name}`} />}
      title={`Delete the budget ${name}?`}
      description="It stops limiting runs at once. The record of what was spent stays."
      action="Delete budget"
      danger
      success="The budget is deleted"
      onConfirm={({ api }) => api.DELETE('/v1/budgets/{name}', { params: { path: { name } } })}
    />
  );
}

function BudgetCard({ budget, editable }: { budget: Budget; editable: boolean }): ReactNode {
  const { name, description, scope, period, alertAt } = budget;
  const alerts = alertAt.length > 0 ? `Alerts at ${alertAt.join('%, ')}%.` : 'No alerts.';
  return (
    <Card className="p-0">
      <div className="flex items-start gap-1 px-4 py-3">
        <div className="min-w-0 flex-1 wrap-anywhere">
          <h3 className="font-medium">{name}</h3>
          <p className="text-muted">
            {SCOPE_WORDS[scope]} may spend {formatLimit(budget)} {PERIOD_WORDS[period]}. {alerts}
          </p>
          {description && (
            <Text limit={300} className="text-muted">
              {description}
            </Text>
          )}
        </div>
        {editable && <BudgetForm budget={budget} trigger={<IconButton icon={Pencil} label={`Edit ${name}`} />} />}
        {editable && <DeleteBudget name={name} />}
      </div>
      <Allowances budget={budget} />
    </Card>
  );
}

function BudgetList({ budgets, editable }: { budgets: Budget[]; editable: boolean }): ReactNode {
  if (budgets.length > 0) return budgets.map((budget) => <BudgetCard key={budget.name} {...{ budget, editable }} />);
  return (
    <Card className="p-0">
      <EmptyState icon={Wallet} title="No budgets">
        {editable ? 'Add one' : 'Ask an admin for one'} to limit what the tenant, or each agent, user or key, may spend.
      </EmptyState>
    </Card>
  );
}

export function Limits(): ReactNode {
  const editable = useCan('administer');
  const query = useApiQuery(['budgets'], readBudgets, { live: true });
  return (
    <>
      <Section
        title="Budgets"
        description="A run must fit every one. What is held is set aside for requests under way."
        actions={editable && <BudgetForm trigger={<Button icon={Plus}>New budget</Button>} />}
      >
        <Loaded query={query}>{(budgets) => <BudgetList {...{ budgets, editable }} />}</Loaded>
        <p className="text-xs text-muted">{FORECAST_METHOD}</p>
      </Section>
      <Caps budgets={query.data ?? []} />
    </>
  );
}
