import { Keelson, KeelsonError } from '@keelson/sdk';
import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createContext, use, useState, type ReactNode } from 'react';
import { useSession } from './session.ts';

const KeelsonContext = createContext<Keelson | undefined>(undefined);

export function useKeelson(): Keelson {
  const keelson = use(KeelsonContext);
  if (!keelson) throw new Error('Only screens inside the shell have a client');
  return keelson;
}

const statusOf = (error: Error): number | undefined => (error instanceof KeelsonError ? error.status : undefined);

function createCache(refreshSession: () => void): QueryClient {
  const onError = (error: Error): void => {
    if (statusOf(error) === 401 || statusOf(error) === 403) refreshSession();
  };
  return new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    defaultOptions: {
      queries: {
        networkMode: 'always',
        refetchOnReconnect: true,
        retry: (failures, error) => failures < 2 && (statusOf(error) === 429 || (statusOf(error) ?? 500) >= 500),
      },
      // A decision made offline must fail now, and not be sent whenever the network is back.
      mutations: { networkMode: 'always' },
    },
  });
}

interface ScopeProps {
  /** A tenant's id, or `platform`. */
  tenantId: string;
  children: ReactNode;
}

function Connected({ tenantId, children }: ScopeProps): ReactNode {
  const { refresh } = useSession();
  const [keelson] = useState(() => new Keelson({ headers: { 'Keelson-Tenant': tenantId } }));
  const [cache] = useState(() => createCache(refresh));
  return (
    <KeelsonContext value={keelson}>
      <QueryClientProvider client={cache}>{children}</QueryClientProvider>
    </KeelsonContext>
  );
}

/** A client and a cache that are made and dropped together, so that no answer is shown under another tenant. */
export const Scope = (props: ScopeProps): ReactNode => <Connected key={props.tenantId} {...props} />;
