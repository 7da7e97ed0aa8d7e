import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { twMerge } from 'tailwind-merge';

const LIST = 'flex shrink-0 gap-4 overflow-x-auto border-b';
const TAB =
  'flex h-9 items-center gap-1.5 border-b-2 border-transparent font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink max-md:h-11 data-[state=active]:border-ink data-[state=active]:text-ink';

interface TabsProps {
  label: string;
  /** Only the chosen tab's content is mounted. */
  tabs: { value: string; label: ReactNode; content: ReactNode }[];
  value: string;
  onChange: (value: string) => void;
  className?: string;
  listClassName?: string;
}

export function Tabs({ label, tabs, value, onChange, className, listClassName }: TabsProps): ReactNode {
  const chosen = tabs.find((tab) => tab.value === value) ?? tabs[0];
  return (
    <Radix.Root
      value={chosen?.value}
      onValueChange={onChange}
      className={twMerge('flex min-h-0 min-w-0 flex-col', className)}
    >
      <Radix.List aria-label={label} className={twMerge(LIST, listClassName)}>
        {tabs.map((tab) => (
          <Radix.Trigger key={tab.value} value={tab.value} className={TAB}>
            {tab.label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content key={tab.value} value={tab.value} className="flex min-h-0 flex-1 flex-col">
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}

interface LinkTabsProps {
  label: string;
  links: { href: string; label: ReactNode }[];
  className?: string;
}

/** Tabs that are pages of their own. */
export function LinkTabs({ label, links, className }: LinkTabsProps): ReactNode {
  const pathname = usePathname();
  return (
    <nav aria-label={label} className={twMerge(LIST, className)}>
      {links.map((link) => (
        <Link
          key={link.href}
          href={link.href}
          className={TAB}
          {...(link.href === pathname && { 'aria-current': 'page', 'data-state': 'active' })}
        >
          {link.label}
        </Link>
      ))}
    </nav>
  );
}
