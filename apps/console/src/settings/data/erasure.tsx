import { dataOf, type Keelson } from '@keelson/sdk';
import { useState, type ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input } from '@/kit/fields.tsx';
import { formatPlural } from '@/kit/format.ts';
import { Notice } from '@/kit/notice.tsx';
import { Section } from '@/kit/page.tsx';
import type { Fields } from '../form-fields.tsx';

async function erase({ api }: Keelson, { user = '', repeated }: Fields): Promise<number> {
  if (user !== repeated) throw new Error('The two ids differ, so nothing was erased');
  return (await dataOf(api.POST('/v1/erasures', { body: { user } }))).runs;
}

export function Erasure(): ReactNode {
  const admin = useCan('administer');
  const [erased, setErased] = useState<number>();
  const dialog = (
    <ConfirmDialog
      trigger={<Button className="text-danger">Erase an end user</Button>}
      title="Erase an end user"
      description="Their runs are cancelled if under way, and erased with all descendants. This cannot be undone."
      action="Erase for good"
      danger
      onConfirm={erase}
      onSuccess={setErased}
    >
      <Field label="End user's id" hint="Exactly as their runs give it in onBehalfOf.">
        <Input name="user" required autoComplete="off" autoCapitalize="none" />
      </Field>
      <Field label="Type it again to confirm">
        <Input name="repeated" required autoComplete="off" autoCapitalize="none" />
      </Field>
    </ConfirmDialog>
  );
  return (
    <Section
      title="Erasure"
      description="An admin can erase an end user's runs and id. That does not reach backups, earlier exports, or what models, tools and webhooks were sent."
      actions={admin && dialog}
    >
      {erased === 0 && <Notice tone="warn">No runs were found for that id. Check its spelling.</Notice>}
      {erased ? <Notice tone="ok">Erased {formatPlural(erased, 'run')}.</Notice> : null}
    </Section>
  );
}
