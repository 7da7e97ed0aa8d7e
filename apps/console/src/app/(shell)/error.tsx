'use client';

import type { ReactNode } from 'react';
import { Page } from '@/kit/page.tsx';
import { ErrorState } from '@/kit/states.tsx';

export default function BrokenScreen({ error, reset }: { error: Error; reset: () => void }): ReactNode {
  return (
    <Page title="Error">
      <ErrorState error={error} onRetry={reset} />
    </Page>
  );
}
