import { dataOf, paginate, type Keelson, type Schemas } from '@keelson/sdk';
import { useState, type ReactNode } from 'react';
import { collect, useApiQuery } from '@/api/queries.ts';
import { useCan, useSession, type Role } from '@/api/session.ts';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Input, Select } from '@/kit/fields.tsx';
import { reveal } from '@/kit/hidden-characters.ts';
import { CreateButton } from '../create-button.tsx';
import { AgentChoices, chosenOf, GroupsField, unlessEmpty, wordsOf, type Fields } from '../form-fields.tsx';
import { RoleField, rolesWithin } from '../roles.tsx';
import { ShownOnce } from '../shown-once.tsx';

function createKey({ api }: Keelson, fields: Fields): Promise<Schemas['CreatedKey']> {
  const body = {
    name: fields.name ?? '',
    role: fields.role as Role,
    owner: fields.owner || undefined,
    agents: unlessEmpty(chosenOf(fields, 'agents')),
    tools: unlessEmpty(wordsOf(fields.tools)),
    groups: unlessEmpty(wordsOf(fields.groups)),
  };
  return dataOf(api.POST('/v1/keys', { body }));
}

interface Owner {
  id: string;
  role: Role;
}

function OwnerField({ onChange }: { onChange: (owner: Owner) => void }): ReactNode {
  const { data: members = [], error } = useApiQuery(['settings', 'owners'], ({ api }, signal) =>
    collect(paginate((cursor) => api.GET('/v1/members', { params: { query: { cursor } }, signal }))),
  );
  const choose = (id: string): void => onChange(members.find((member) => member.id === id) ?? { id, role: 'admin' });
  return (
    <Field label="Owner" hint="A key acts as its owner. A service's key outlives any member." error={error?.message}>
      <Select name="owner" onChange={(event) => choose(event.target.value)}>
        <option value="">You</option>
        <option value="service">A service</option>
        {members.map(({ id, name, email }) => (
          <option key={id} value={id}>
            {reveal(name)} ({email})
          </option>
        ))}
      </Select>
    </Field>
  );
}

function KeyFields(): ReactNode {
  const { tenant } = useSession();
  const isAdmin = useCan('administer');
  const [owner, setOwner] = useState<Owner>({ id: '', role: tenant?.role ?? 'viewer' });
  const [wanted, setRole] = useState<Role>('viewer');
  const role = rolesWithin(owner.role).includes(wanted) ? wanted : 'viewer';
  return (
    <>
      <Field label="Name" hint="Where it will be used">
        <Input name="name" required autoComplete="off" />
      </Field>
      {isAdmin && <OwnerField onChange={setOwner} />}
      <RoleField value={role} most={owner.role} onChange={setRole} />
      {role === 'developer' && (
        <AgentChoices hint="Tick some, and the key can only start, steer and read their runs." />
      )}
      {role === 'developer' && isAdmin && (
        <Field
          label="Tools to serve"
          hint="Name some, with * for any text, and it is a service's key for a runner of just those."
        >
          <Input name="tools" autoComplete="off" autoCapitalize="none" />
        </Field>
      )}
      {owner.id === 'service' && <GroupsField hint="The groups that the service decides for." />}
    </>
  );
}

export function CreateKey(): ReactNode {
  const [key, setKey] = useState<string>();
  return (
    <>
      <ConfirmDialog
        trigger={<CreateButton label="New key" />}
        title="New key"
        action="Create key"
        onConfirm={createKey}
        onSuccess={(created) => setKey(created.key)}
      >
        <KeyFields />
      </ConfirmDialog>
      {key && (
        <ShownOnce
          title="Your new key"
          description="Set it as KEELSON_API_KEY, or send it as a bearer token."
          value={key}
          onClose={() => setKey(undefined)}
        />
      )}
    </>
  );
}
