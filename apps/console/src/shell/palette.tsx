import { Command, defaultFilter } from 'cmdk';
import { ArrowLeftRight, LogOut, Search, type LucideIcon } from 'lucide-react';
import { useTheme } from 'next-themes';
import { useRouter } from 'next/navigation';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { useSession } from '@/api/session.ts';
import { DialogBox } from '@/kit/dialog.tsx';
import { Keys } from '@/kit/keys.tsx';
import { Line } from '@/kit/text.tsx';
import { leave, THEMES } from './account.ts';
import { useDestinations } from './destinations.ts';

interface Choice {
  id: string;
  label: string;
  icon: LucideIcon;
  keys?: string;
  run: () => void;
}

/** The best match first. Searching the runs comes last, and is there whatever was typed. */
function useChoices(typed: string): Choice[] {
  const router = useRouter();
  const { setTheme } = useTheme();
  const { tenant, tenants, switchTenant } = useSession();
  const choices: Choice[] = [
    ...useDestinations().map(({ href, label, icon, keys }) => ({
      id: href,
      label,
      icon,
      keys,
      run: () => router.push(href),
    })),
    ...tenants
      .filter(({ id }) => id !== tenant?.id)
      .map(({ id, name }) => ({ id, label: `Switch to ${name}`, icon: ArrowLeftRight, run: () => switchTenant(id) })),
    ...THEMES.map(({ name, label, icon }) => ({ id: name, label, icon, run: () => setTheme(name) })),
    { id: 'sign-out', label: 'Sign out', icon: LogOut, run: leave },
  ];
  if (!typed) return choices;
  const score = ({ label }: Choice): number => defaultFilter(label, typed);
  const matches = choices.filter((choice) => score(choice) > 0.1).toSorted((a, b) => score(b) - score(a));
  const run = (): void => router.push(`/runs/?${new URLSearchParams({ search: typed })}`);
  return tenant ? [...matches, { id: 'search', label: `Search runs for “${typed}”`, icon: Search, run }] : matches;
}

export function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const choices = useChoices(typed.trim());
  const choose = ({ run }: Choice): void => {
    onClose();
    run();
  };
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <DialogBox aria-describedby={undefined} className="max-w-xl">
        <Dialog.Title className="sr-only">Command palette</Dialog.Title>
        <Command
          label="Search or jump to"
          shouldFilter={false}
          loop
          vimBindings={false}
          className="flex min-h-0 flex-col"
        >
          <Command.Input
            value={typed}
            onValueChange={setTyped}
            placeholder="Search runs, or jump to…"
            className="h-12 shrink-0 border-b px-4 text-[16px] outline-none"
          />
          <Command.List className="overflow-y-auto p-2">
            <Command.Empty className="p-2 text-muted">Nothing matches.</Command.Empty>
            {choices.map((choice) => (
              <Command.Item
                key={choice.id}
                value={choice.id}
                className="option text-muted"
                onSelect={() => choose(choice)}
              >
                <choice.icon />
                <Line className="flex-1 text-ink">{choice.label}</Line>
                {choice.keys && <Keys keys={choice.keys} />}
              </Command.Item>
            ))}
          </Command.List>
        </Command>
      </DialogBox>
    </Dialog.Root>
  );
}
