import type { ReactNode } from 'react';
import type { Role } from '@/api/session.ts';
import { Field, Select } from '@/kit/fields.tsx';
import { formatWord } from '@/kit/format.ts';

const MAY: Record<Role, string> = {
  viewer: 'Reads runs and configuration, and changes nothing.',
  reviewer: 'Reads, decides approvals and settles unknown outcomes.',
  developer: 'Reads, starts and steers runs, and changes agents, models and tools.',
  admin: 'Does everything, including policies, budgets, members, keys and erasure.',
};

/** The roles that can do nothing that this one cannot. */
export const rolesWithin = (role: Role): Role[] =>
  (Object.keys(MAY) as Role[]).filter((other) => role === 'admin' || other === role || other === 'viewer');

interface RoleProps {
  value: Role;
  most: Role;
  onChange: (role: Role) => void;
}

export function RoleField({ value, most, onChange }: RoleProps): ReactNode {
  return (
    <Field label="Role" hint={MAY[value]}>
      <Select name="role" value={value} onChange={(event) => onChange(event.target.value as Role)}>
        {rolesWithin(most).map((role) => (
          <option key={role} value={role}>
            {formatWord(role)}
          </option>
        ))}
      </Select>
    </Field>
  );
}
