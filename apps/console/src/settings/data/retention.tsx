import { dataOf } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input } from '@/kit/fields.tsx';
import { formatPlural } from '@/kit/format.ts';
import { Card, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';

function ChangeRetention({ days }: { days: number | null }): ReactNode {
  return (
    <ConfirmDialog
      trigger={<Button>Change retention</Button>}
      title="Change retention"
      description="Ended runs that are already older are erased right away. This cannot be undone."
      action="Set retention"
      danger
      success="Retention set"
      onConfirm={({ api }, fields) =>
        api.PUT('/v1/retention', { body: { days: fields.days ? Number(fields.days) : null } })
      }
    >
      <Field label="Days to keep an ended run" hint="Leave it empty to keep runs for ever.">
        <Input name="days" type="number" min={1} defaultValue={days ?? ''} />
      </Field>
    </ConfirmDialog>
  );
}

export function Retention(): ReactNode {
  const admin = useCan('administer');
  const query = useApiQuery(['settings', 'retention'], ({ api }, signal) =>
    dataOf(api.GET('/v1/retention', { signal })),
  );
  return (
    <Section
      title="Retention"
      description="The spend of an erased run stays in budgets and usage."
      actions={admin && query.data && <ChangeRetention days={query.data.days} />}
    >
      <Card>
        <Loaded query={query}>
          {({ days }) =>
            days === null
              ? 'Runs are kept for ever.'
              : `Ended runs are erased ${formatPlural(days, 'day')} after their last change.`
          }
        </Loaded>
      </Card>
    </Section>
  );
}
