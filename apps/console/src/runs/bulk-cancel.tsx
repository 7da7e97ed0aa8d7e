import { dataOf, type Keelson, type Run } from '@keelson/sdk';
import { Ban } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { useApiMutation } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input } from '@/kit/fields.tsx';
import { formatPlural } from '@/kit/format.ts';
import { OPEN_STATUSES, type RunFilter } from './filter.ts';

interface Plan {
  filter: RunFilter;
  count: number;
}

/** Ends at the newest run on the screen, so that none that starts while the question is open is caught. */
async function dryRun({ api }: Keelson, shown: RunFilter, runs: Run[]): Promise<Plan> {
  const newest = runs.reduce((latest, { createdAt }) => Math.max(latest, Date.parse(createdAt)), 0);
  const status = OPEN_STATUSES.filter((open) => shown.status?.includes(open) ?? true);
  const filter = { ...shown, status, until: new Date(newest + 1).toISOString() };
  if (status.length === 0) return { filter, count: 0 };
  const { cancelled } = await dataOf(api.POST('/v1/runs/cancel', { body: { filter, dryRun: true } }));
  return { filter, count: cancelled };
}

export function BulkCancel({ filter, runs }: { filter: () => RunFilter; runs: Run[] }): ReactNode {
  const [plan, setPlan] = useState<Plan>();
  const counting = useApiMutation((keelson) => dryRun(keelson, filter(), runs), {
    onSuccess: (found) =>
      found.count > 0 ? setPlan(found) : toast('None of these runs is queued, running or waiting'),
  });
  return (
    <>
      <Button icon={Ban} disabled={runs.length === 0} busy={counting.isPending} onClick={() => counting.mutate()}>
        Cancel matching runs
      </Button>
      {plan && (
        <ConfirmDialog
          open
          danger
          onOpenChange={() => setPlan(undefined)}
          title={`Cancel ${formatPlural(plan.count, 'run')}?`}
          description="This ends every queued, running or waiting run that matches the filters, and withdraws their approvals. It cannot be undone."
          action={`Cancel ${formatPlural(plan.count, 'run')}`}
          dismissal="Go back"
          onConfirm={({ api }, { reason }) =>
            dataOf(api.POST('/v1/runs/cancel', { body: { filter: plan.filter, reason: reason || undefined } }))
          }
          onSuccess={({ cancelled }) => toast.success(`Cancelled ${formatPlural(cancelled, 'run')}`)}
        >
          <Field label="Reason" hint="Optional">
            <Input name="reason" />
          </Field>
        </ConfirmDialog>
      )}
    </>
  );
}
