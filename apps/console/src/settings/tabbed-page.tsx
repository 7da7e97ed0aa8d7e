import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { Page } from '@/kit/page.tsx';
import { LinkTabs } from '@/kit/tabs.tsx';

export interface TabProps {
  title: string;
  actions?: ReactNode;
  /** A sentence or a row of filters, between the tabs and the content. */
  toolbar?: ReactNode;
  children: ReactNode;
}

interface Area {
  parent: { href: string; label: string };
  links: { href: string; label: string }[];
}

export function TabbedPage({ title, actions, toolbar, parent, links, children }: TabProps & Area): ReactNode {
  return (
    <Page fill title={title} parent={parent} actions={actions}>
      <LinkTabs label={parent.label} links={links} className="px-4 max-md:flex-wrap max-md:gap-y-0 max-md:*:h-9" />
      {toolbar && <div className="flex shrink-0 flex-wrap items-center gap-2 border-b px-4 py-2">{toolbar}</div>}
      {children}
    </Page>
  );
}

/** For a tab that holds sections, and not one table. */
export function Sections({ children }: { children: ReactNode }): ReactNode {
  return (
    <div tabIndex={0} className="relative min-h-0 flex-1 overflow-y-auto -outline-offset-2">
      <div className="flex max-w-3xl flex-col gap-8 p-4 md:py-6">{children}</div>
    </div>
  );
}

const LINKS = [
  { href: '/settings/', label: 'Account' },
  { href: '/settings/members/', label: 'Members' },
  { href: '/settings/keys/', label: 'Keys' },
  { href: '/settings/secrets/', label: 'Secrets' },
  { href: '/settings/services/', label: 'Services' },
  { href: '/settings/credentials/', label: 'Credentials' },
  { href: '/settings/webhooks/', label: 'Webhooks' },
  { href: '/settings/deliveries/', label: 'Deliveries', adminOnly: true },
  { href: '/settings/audit/', label: 'Audit trail' },
  { href: '/settings/data/', label: 'Data' },
];

export function SettingsPage(props: TabProps): ReactNode {
  const admin = useCan('administer');
  const links = LINKS.filter(({ adminOnly }) => admin || !adminOnly);
  return <TabbedPage parent={{ href: '/settings/', label: 'Settings' }} links={links} {...props} />;
}
