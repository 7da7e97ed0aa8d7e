import { QueryClient, useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { readSession, SessionContext, type Membership, type SignedIn } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { EmptyState, ErrorState } from '@/kit/states.tsx';
import { updateUrl } from '@/kit/url-state.ts';
import { listOf } from './destinations.ts';

const TENANT_KEY = 'keelson.tenant';

/** Each tab keeps its own tenant, and a new one starts in the last that was used. */
function remember(id: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(TENANT_KEY, id);
}

function remembered(tenants: Membership[]): Membership | undefined {
  const id = sessionStorage.getItem(TENANT_KEY) ?? localStorage.getItem(TENANT_KEY);
  return tenants.find((tenant) => tenant.id === id) ?? tenants[0];
}

/** Loading a new page leaves nothing of one tenant, not even a draft, on the screen of another. */
function switchTenant(id: string): void {
  location.assign(`${listOf(location.pathname)}?${new URLSearchParams({ tenant: id })}`);
}

function Outside({ children }: { children?: ReactNode }): ReactNode {
  return (
    <main className="h-dvh bg-canvas">
      <title>Keelson</title>
      {children}
    </main>
  );
}

function InTenant({
  session,
  children,
}: {
  session: Omit<SignedIn, 'tenant' | 'switchTenant'>;
  children: ReactNode;
}): ReactNode {
  const [linked] = useState(() => new URLSearchParams(location.search).get('tenant'));
  const tenant = linked ? session.tenants.find(({ id }) => id === linked) : remembered(session.tenants);
  const id = tenant?.id;
  useEffect(() => {
    if (!id) return;
    remember(id);
    if (linked) updateUrl({ tenant: undefined });
  }, [id, linked]);
  if (linked && !tenant)
    return (
      <Outside>
        <EmptyState
          title="You are not a member of this tenant"
          action={<Button onClick={() => location.assign('/')}>Open the console</Button>}
        >
          Ask one of its admins to invite {session.user.email}.
        </EmptyState>
      </Outside>
    );
  return <SessionContext value={{ ...session, tenant, switchTenant }}>{children}</SessionContext>;
}

/** Shows its children only to someone who is signed in. */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const [cache] = useState(() => new QueryClient());
  const { data, error, refetch } = useQuery(
    { queryKey: ['session'], queryFn: readSession, retry: 1, refetchInterval: 60_000 },
    cache,
  );
  const refresh = (): void => void refetch({ cancelRefetch: false });
  const signedOut = data?.user === null;
  useEffect(() => {
    if (signedOut && location.pathname !== '/sign-in/')
      location.replace(
        `/sign-in/?${new URLSearchParams({ next: location.pathname + location.search + location.hash })}`,
      );
  }, [signedOut]);
  if (!data?.user) return <Outside>{error && <ErrorState error={error} onRetry={refresh} />}</Outside>;
  return (
    <InTenant key={data.user.id} session={{ ...data, user: data.user, refresh }}>
      {children}
    </InTenant>
  );
}
