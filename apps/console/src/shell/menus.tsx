import { ChevronsUpDown, Keyboard, LogOut } from 'lucide-react';
import { useTheme } from 'next-themes';
import type { ReactNode } from 'react';
import { useSession } from '@/api/session.ts';
import { formatWord } from '@/kit/format.ts';
import { Menu, MenuCheckItem, MenuItem, MenuLabel, MenuSeparator } from '@/kit/menu.tsx';
import { Line } from '@/kit/text.tsx';
import { leave, THEMES } from './account.ts';

function Initial({ of: [first = ''], className }: { of: string; className: string }): ReactNode {
  return (
    <span
      aria-hidden
      className={`-mx-0.5 grid size-5 shrink-0 place-items-center text-[11px] font-semibold ${className}`}
    >
      {first.toUpperCase()}
    </span>
  );
}

export function TenantMenu({ className }: { className: string }): ReactNode {
  const { tenant, tenants, switchTenant } = useSession();
  if (!tenant) return <p className="px-2 py-1.5 font-semibold">Keelson</p>;
  const trigger = (
    <button type="button" className={className}>
      <Initial of={tenant.name} className="rounded-md bg-solid text-on-solid" />
      <span className="sr-only">Tenant: </span>
      <Line className="font-semibold text-ink">{tenant.name}</Line>
      <ChevronsUpDown className="ml-auto size-3.5" />
    </button>
  );
  return (
    <Menu align="start" trigger={trigger}>
      <MenuLabel>Tenants</MenuLabel>
      {tenants.map(({ id, name, role }) => (
        <MenuCheckItem key={id} checked={id === tenant.id} onSelect={() => id !== tenant.id && switchTenant(id)}>
          <Line>{name}</Line>
          <span className="text-xs text-muted">{formatWord(role)}</span>
        </MenuCheckItem>
      ))}
    </Menu>
  );
}

export function AccountMenu({ className, onHelp }: { className: string; onHelp: () => void }): ReactNode {
  const { user } = useSession();
  const { theme, setTheme } = useTheme();
  const trigger = (
    <button type="button" className={className}>
      <Initial of={user.name} className="rounded-full bg-line text-ink" />
      <span className="sr-only">Account: </span>
      <Line>{user.name}</Line>
    </button>
  );
  return (
    <Menu align="start" trigger={trigger}>
      <MenuLabel>{user.email}</MenuLabel>
      {THEMES.map(({ name, label, icon: Icon }) => (
        <MenuCheckItem key={name} checked={theme === name} onSelect={() => setTheme(name)}>
          <Icon className="text-muted" />
          {label}
        </MenuCheckItem>
      ))}
      <MenuSeparator />
      <MenuItem icon={Keyboard} onSelect={onHelp}>
        Keyboard shortcuts
      </MenuItem>
      <MenuItem icon={LogOut} onSelect={leave}>
        Sign out
      </MenuItem>
    </Menu>
  );
}
