import { Search } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { Fragment, type ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { formatCount } from '@/kit/format.ts';
import { Keys } from '@/kit/keys.tsx';
import { INBOX_PATH, isAt, useDestinations } from './destinations.ts';
import { AccountMenu, TenantMenu } from './menus.tsx';

export type Overlay = 'drawer' | 'palette' | 'help' | undefined;

const ROW = 'option shrink-0 cursor-pointer font-medium text-muted hover:bg-hover focus-visible:outline-solid';

export function Sidebar({ pending, show }: { pending: number; show: (overlay: Overlay) => void }): ReactNode {
  const pathname = usePathname();
  const destinations = useDestinations();
  return (
    <div className="flex h-full flex-col gap-1 p-2 md:pt-4">
      <TenantMenu className={ROW} />
      <button type="button" className={ROW} onClick={() => show('palette')}>
        <Search />
        <span className="flex-1 text-left">Search</span>
        <Keys keys="$mod+k" />
      </button>
      <nav aria-label="Main" className="flex flex-1 flex-col gap-px overflow-y-auto">
        {destinations.map((destination, index) => {
          const { href, label, group, icon: Icon } = destination;
          return (
            <Fragment key={href}>
              {group && group !== destinations[index - 1]?.group && (
                <p className="px-2 pt-4 pb-1 text-xs text-muted">{group}</p>
              )}
              <Link
                href={href}
                aria-current={isAt(destination, pathname) && 'page'}
                className={`${ROW} aria-[current=page]:bg-hover aria-[current=page]:text-ink`}
                onClick={() => show(undefined)}
              >
                <Icon />
                {label}
                {href === INBOX_PATH && pending > 0 && (
                  <Badge tone="accent" className="ml-auto tabular-nums">
                    {formatCount(pending)}
                    <span className="sr-only"> waiting</span>
                  </Badge>
                )}
              </Link>
            </Fragment>
          );
        })}
      </nav>
      <AccountMenu className={ROW} onHelp={() => show('help')} />
    </div>
  );
}
