'use client';

import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';

/** A link is read once: a second look, after it was used here, would call it spent. */
const createCache = (): QueryClient =>
  new QueryClient({
    defaultOptions: {
      queries: { networkMode: 'always', retry: false, staleTime: 'static' },
      mutations: { networkMode: 'always' },
    },
  });

/** What stands in the shell's place for someone who is on the way in. */
export function Door({ children }: { children: ReactNode }): ReactNode {
  const [cache] = useState(createCache);
  return (
    <main className="min-h-dvh bg-canvas px-4 pt-[12dvh] pb-8">
      <div className="mx-auto flex max-w-sm flex-col gap-6">
        <p className="flex items-center justify-center gap-2 text-base font-semibold">
          <span className="size-7 bg-[url(/icon.svg)] bg-contain" />
          Keelson
        </p>
        <div className="rounded-lg border bg-surface p-6 shadow-xs">
          <QueryClientProvider client={cache}>{children}</QueryClientProvider>
        </div>
      </div>
    </main>
  );
}
