import type { ReactNode } from 'react';
import { TabbedPage, type TabProps } from '@/settings/tabbed-page.tsx';

const LINKS = [
  { href: '/operator/', label: 'Tenants' },
  { href: '/operator/workers/', label: 'Workers' },
  { href: '/operator/policies/', label: 'Policies' },
  { href: '/operator/audit/', label: 'Audit trail' },
  { href: '/operator/account/', label: 'Account' },
];

export function OperatorPage(props: TabProps): ReactNode {
  return <TabbedPage parent={{ href: '/operator/', label: 'Operator' }} links={LINKS} {...props} />;
}
