'use client';

import type { Keelson, Schemas } from '@keelson/sdk';
import { LockKeyhole, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { collect, useApiQuery } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { IconButton } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Textarea } from '@/kit/fields.tsx';
import { EmptyState, type Loadable } from '@/kit/states.tsx';
import { QueryTable, type Column } from '@/kit/table.tsx';
import { actionsColumn, timeColumn } from './columns.tsx';
import { CreateButton } from './create-button.tsx';
import { NameField, type Fields } from './form-fields.tsx';
import { SettingsPage } from './tabbed-page.tsx';

type Secret = Schemas['Secret'];

export const useSecrets = (): Loadable<Secret[]> =>
  useApiQuery(['settings', 'secrets'], ({ secrets }) => collect(secrets.list()));

/** A text area, since a password field would drop the line breaks of a PEM key. */
function ValueField(): ReactNode {
  return (
    <Field label="Value" hint="Nobody can read it again once it is saved.">
      <Textarea
        name="value"
        required
        autoComplete="off"
        spellCheck={false}
        className="font-mono [-webkit-text-security:disc]"
      />
    </Field>
  );
}

/** A line break at the end comes from copying, and no header could hold it. */
const valueOf = ({ value = '' }: Fields): string => value.replace(/\r?\n$/, '');

async function addSecret({ secrets }: Keelson, fields: Fields): Promise<void> {
  const { name = '' } = fields;
  for await (const secret of secrets.list())
    if (secret.name === name) throw new Error(`There is already a secret named ${name}. Replace it from the list.`);
  await secrets.set(name, valueOf(fields));
}

function AddSecret(): ReactNode {
  return (
    <ConfirmDialog
      trigger={<CreateButton label="New secret" />}
      title="New secret"
      action="Save secret"
      success="Secret saved"
      onConfirm={addSecret}
    >
      <NameField />
      <ValueField />
    </ConfirmDialog>
  );
}

function SecretActions({ name }: Secret): ReactNode {
  return (
    <>
      <ConfirmDialog
        trigger={<IconButton size="sm" icon={Pencil} label={`Replace ${name}`} />}
        title={`Replace ${name}`}
        description="Everything that names this secret will use the new value."
        action="Replace secret"
        success="Secret replaced"
        onConfirm={({ secrets }, fields) => secrets.set(name, valueOf(fields))}
      >
        <ValueField />
      </ConfirmDialog>
      <ConfirmDialog
        trigger={<IconButton size="sm" icon={Trash2} label={`Delete ${name}`} />}
        title={`Delete ${name}?`}
        description="Its value cannot be brought back. A secret that is in use is not deleted."
        action="Delete secret"
        danger
        success="Secret deleted"
        onConfirm={({ secrets }) => secrets.delete(name)}
      />
    </>
  );
}

const COLUMNS: Column<Secret>[] = [
  { header: 'Name', cell: ({ name }) => <span className="font-mono text-xs">{name}</span> },
  timeColumn('Last set', ({ updatedAt }) => updatedAt),
];
const ADMIN_COLUMNS: Column<Secret>[] = [...COLUMNS, actionsColumn('w-24', (secret) => <SecretActions {...secret} />)];

export function Secrets(): ReactNode {
  const admin = useCan('administer');
  const secrets = useSecrets();
  const about = <p className="text-muted">Models, tools and webhooks name these. Their values are never shown.</p>;
  const empty = (
    <EmptyState icon={LockKeyhole} title="No secrets">
      {admin ? 'Add one' : 'Ask an admin to add one'}, such as the key of a model's provider.
    </EmptyState>
  );
  const columns = admin ? ADMIN_COLUMNS : COLUMNS;
  return (
    <SettingsPage title="Secrets" actions={admin && <AddSecret />} toolbar={about}>
      <QueryTable primary label="Secrets" query={secrets} columns={columns} rowKey={({ name }) => name} empty={empty} />
    </SettingsPage>
  );
}
