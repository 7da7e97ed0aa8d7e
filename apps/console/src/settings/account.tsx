'use client';

import { dataOf, type Keelson } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { useSession } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input } from '@/kit/fields.tsx';
import { formatWord } from '@/kit/format.ts';
import { Card, Facts, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';
import { Text } from '@/kit/text.tsx';
import type { Fields } from './form-fields.tsx';
import { Sections, SettingsPage } from './tabbed-page.tsx';

async function changePassword({ api }: Keelson, fields: Fields): Promise<void> {
  const { currentPassword = '', newPassword = '', repeated } = fields;
  if (newPassword !== repeated) throw new Error('The two new passwords differ');
  await api.POST('/v1/session/password', { body: { currentPassword, newPassword } });
}

function ChangePassword({ email }: { email: string }): ReactNode {
  return (
    <ConfirmDialog
      trigger={<Button>Change password</Button>}
      title="Change your password"
      description="You will be signed out everywhere else. If you use single sign-on, change it at your provider."
      action="Change password"
      success="Password changed"
      onConfirm={changePassword}
    >
      <input hidden readOnly autoComplete="username" value={email} />
      <Field label="Current password">
        <Input name="currentPassword" type="password" required autoComplete="current-password" />
      </Field>
      <Field label="New password" hint="12 to 128 characters">
        <Input name="newPassword" type="password" required minLength={12} autoComplete="new-password" />
      </Field>
      <Field label="Repeat the new password">
        <Input name="repeated" type="password" required autoComplete="new-password" />
      </Field>
    </ConfirmDialog>
  );
}

export function OwnAccount(): ReactNode {
  const { user } = useSession();
  return (
    <Section title="Your account" actions={<ChangePassword email={user.email} />}>
      <Card>
        <Facts
          facts={[
            ['Name', <Text key="name">{user.name}</Text>],
            ['Email', user.email],
          ]}
        />
      </Card>
    </Section>
  );
}

export function Account(): ReactNode {
  const me = useApiQuery(['settings', 'me'], ({ api }, signal) => dataOf(api.GET('/v1/me', { signal })));
  return (
    <SettingsPage title="Account">
      <Sections>
        <OwnAccount />
        <Section title="In this tenant" description="An admin sets your role and groups.">
          <Card>
            <Loaded query={me}>
              {({ tenant, role, principal }) => (
                <Facts
                  facts={[
                    ['Tenant', <Text key="tenant">{tenant.name}</Text>],
                    ['Tenant id', tenant.id],
                    ['Role', formatWord(role)],
                    ['Reviewer groups', principal.groups.join(', ') || 'None'],
                  ]}
                />
              )}
            </Loaded>
          </Card>
        </Section>
      </Sections>
    </SettingsPage>
  );
}
