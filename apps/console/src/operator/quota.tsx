import { dataOf, type Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input } from '@/kit/fields.tsx';
import { reveal } from '@/kit/hidden-characters.ts';

export function EditQuota({ id, name }: Schemas['Tenant']): ReactNode {
  const params = { path: { id } };
  const { data: quota } = useApiQuery(['quota', id], ({ api }, signal) =>
    dataOf(api.GET('/v1/tenants/{id}/quota', { params, signal })),
  );
  return (
    <ConfirmDialog
      trigger={
        <Button size="sm" disabled={!quota} aria-label={`Quota of ${reveal(name)}`}>
          Quota
        </Button>
      }
      title={`Quota of ${reveal(name)}`}
      description="Past the first two numbers the API answers 429. Past the third, runs stay queued."
      action="Save quota"
      success="Quota saved"
      onConfirm={({ api }, { rate, backlog, concurrency }) =>
        api.PUT('/v1/tenants/{id}/quota', {
          params,
          body: {
            requestsPerSecond: Number(rate),
            backlog: Number(backlog),
            concurrency: Number(concurrency) || undefined,
          },
        })
      }
    >
      <Field label="Requests a second">
        <Input name="rate" type="number" required min={1} defaultValue={quota?.requestsPerSecond} />
      </Field>
      <Field label="Runs queued or running">
        <Input name="backlog" type="number" required min={1} defaultValue={quota?.backlog} />
      </Field>
      <Field label="Runs executed at a time" hint="Empty for a fair share of the workers">
        <Input name="concurrency" type="number" min={1} defaultValue={quota?.concurrency} />
      </Field>
    </ConfirmDialog>
  );
}
