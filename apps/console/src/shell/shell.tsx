'use client';

import { Lock, Users } from 'lucide-react';
import { usePathname, useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { Scope } from '@/api/scope.tsx';
import { useSession } from '@/api/session.ts';
import { usePendingCount } from '@/inbox/pending.ts';
import { Page } from '@/kit/page.tsx';
import { EmptyState } from '@/kit/states.tsx';
import { OPERATOR_PATH } from './destinations.ts';
import { Frame } from './frame.tsx';
import { KillSwitchBanner } from './kill-switch-banner.tsx';
import { useLiveUpdates } from './live-updates.ts';
import { SessionGate } from './session-gate.tsx';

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
