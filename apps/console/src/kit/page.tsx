import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import { createContext, Fragment, use, type ReactNode } from 'react';
import { twMerge } from 'tailwind-merge';
import { reveal } from './hidden-characters.ts';

/** What the shell adds to every page. */
export const ChromeContext = createContext<{ pending: number; menuButton?: ReactNode }>({ pending: 0 });

interface PageProps {
  title: string;
  parent?: { href: string; label: string };
  /** Beside the title, such as a status. */
  badge?: ReactNode;
  actions?: ReactNode;
  /** A row of filters, which stays in view. */
  toolbar?: ReactNode;
  /** The children fill the page from edge to edge, and do their own scrolling. */
  fill?: boolean;
  children: ReactNode;
}

/** The root of every screen. It also sets the tab's title. */
export function Page({ title, parent, badge, actions, toolbar, fill, children }: PageProps): ReactNode {
  const { pending, menuButton } = use(ChromeContext);
  const name = reveal(title);
  return (
    <>
      <title>{`${pending > 0 ? `(${pending}) ` : ''}${name} · Keelson`}</title>
      <header className="flex min-h-12 shrink-0 flex-wrap items-center gap-x-2 gap-y-1 border-b px-4 py-1">
        <div className={`flex flex-1 items-center gap-2 ${badge ? 'min-w-64' : 'min-w-40'}`}>
          {menuButton}
          {parent && (
            <Link href={parent.href} className="flex min-h-6 shrink-0 items-center gap-2 text-muted hover:text-ink">
              {parent.label}
              <ChevronRight className="size-3" />
            </Link>
          )}
          <h1 title={name} className="truncate font-semibold">
            {name}
          </h1>
          {badge}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </header>
      {toolbar && <div className="flex shrink-0 flex-wrap items-center gap-2 border-b px-4 py-2">{toolbar}</div>}
      {fill ? (
        <div className="flex min-h-0 flex-1 flex-col">{children}</div>
      ) : (
        <div tabIndex={0} className="relative min-h-0 flex-1 overflow-y-auto -outline-offset-2">
          <div className="mx-auto flex max-w-6xl flex-col gap-8 p-4 md:p-6">{children}</div>
        </div>
      )}
    </>
  );
}

interface SectionProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, description, actions, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} className="flex min-w-0 flex-col gap-3">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        {/* On a phone the description goes below the actions, which would leave it a few words a line. */}
        <div className="min-w-40 flex-1 max-md:contents">
          <h2 className="grow font-semibold">{title}</h2>
          {description && <p className="order-last w-full text-muted">{description}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}

export function Card({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <div
      className={twMerge(
        'min-w-0 overflow-clip rounded-lg border p-4 [&_tr[data-index]:last-child>td]:border-b-0',
        className,
      )}
    >
      {children}
    </div>
  );
}

/** Labelled values. Those that are null or undefined are left out. */
export function Facts({ facts }: { facts: [label: ReactNode, value: ReactNode][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-6 gap-y-2 wrap-anywhere">
      {facts
        .filter(([, value]) => value !== null && value !== undefined)
        .map(([label, value], index) => (
          <Fragment key={index}>
            <dt className="text-muted">{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
