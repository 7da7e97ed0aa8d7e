import type { Schemas } from '@keelson/sdk';
import { useState, type ReactNode } from 'react';
import type { Role } from '@/api/session.ts';
import { Field, Input } from '@/kit/fields.tsx';
import { GroupsField, wordsOf, type Fields } from '../form-fields.tsx';
import { RoleField } from '../roles.tsx';

export const memberOf = ({
  name = '',
  email = '',
  role,
  groups,
  userId,
}: Fields): Schemas['MemberRequest'] & { groups: string[] } => ({
  name,
  email,
  role: role as Role,
  groups: wordsOf(groups),
  userId: userId || undefined,
});

export function MemberFields({ member }: { member?: Schemas['Member'] }): ReactNode {
  const [role, setRole] = useState(member?.role ?? 'viewer');
  return (
    <>
      <Field label="Name">
        <Input name="name" required autoComplete="off" defaultValue={member?.name} />
      </Field>
      <Field label="Email" hint={member && 'Another address ends their sign-in, and takes a new invitation.'}>
        <Input name="email" type="email" required autoComplete="off" defaultValue={member?.email} />
      </Field>
      <RoleField value={role} most="admin" onChange={setRole} />
      <GroupsField groups={member?.groups} hint="Rules name these to say who may approve." />
      <Field label="End-user id" hint="Optional. Their id in runs made on their behalf, if that is not their email.">
        <Input name="userId" autoComplete="off" defaultValue={member?.userId ?? ''} />
      </Field>
    </>
  );
}
