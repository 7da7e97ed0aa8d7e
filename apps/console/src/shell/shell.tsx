'use client';

import { dataOf } from '@keelson/sdk';
import { Lock, Users } from 'lucide-react';
import { usePathname, useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Scope } from '@/api/scope.tsx';
import { useSession } from '@/api/session.ts';
import { Page } from '@/kit/page.tsx';
import { EmptyState } from '@/kit/states.tsx';
import { OPERATOR_PATH } from './destinations.ts';
import { Frame } from './frame.tsx';
import { KillSwitchBanner } from './kill-switch-banner.tsx';
import { useLiveUpdates } from './live-updates.ts';
import { SessionGate } from './session-gate.tsx';

/** What waits for a person. Asking for the outcomes since now spares the server from counting them. */
function usePendingCount(): number {
  const { data } = useApiQuery(
    ['shell', 'pending'],
    ({ api }, signal) =>
      dataOf(api.GET('/v1/overview', { params: { query: { since: new Date().toISOString() } }, signal })),
    { live: true, refetchIntervalInBackground: true },
  );
  return data?.waits.reduce((sum, { kind, count }) => (kind === 'kill_switch' ? sum : sum + count), 0) ?? 0;
}

function TenantFrame({ children }: { children: ReactNode }): ReactNode {
  useLiveUpdates();
  return (
    <Frame pending={usePendingCount()}>
      <KillSwitchBanner />
      {children}
    </Frame>
  );
}

function NoTenant(): ReactNode {
  const { operator, user } = useSession();
  const router = useRouter();
  useEffect(() => {
    if (operator) router.replace(OPERATOR_PATH);
  }, [operator, router]);
  return (
    <Page title="Welcome">
      <EmptyState icon={Users} title="You belong to no tenant yet">
        Ask an admin to invite {user.email}.
      </EmptyState>
    </Page>
  );
}

function OperatorScreen({ children }: { children: ReactNode }): ReactNode {
  if (useSession().operator) return <Scope tenantId="platform">{children}</Scope>;
  return (
    <Page title="Operator">
      <EmptyState icon={Lock} title="This is for operators">
        They run this installation and create its tenants.
      </EmptyState>
    </Page>
  );
}

function Workspace({ children }: { children: ReactNode }): ReactNode {
  const { tenant } = useSession();
  const operatorScreen = usePathname().startsWith(OPERATOR_PATH) ? (
    <OperatorScreen>{children}</OperatorScreen>
  ) : undefined;
  if (!tenant) return <Frame pending={0}>{operatorScreen ?? <NoTenant />}</Frame>;
  return (
    <Scope tenantId={tenant.id}>
      <TenantFrame>{operatorScreen ?? children}</TenantFrame>
    </Scope>
  );
}

export function Shell({ children }: { children: ReactNode }): ReactNode {
  return (
    <SessionGate>
      <Workspace>{children}</Workspace>
    </SessionGate>
  );
}
