'use client';

import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/kit/button.tsx';
import { Page } from '@/kit/page.tsx';
import { EmptyState } from '@/kit/states.tsx';
import { Shell } from '@/shell/shell.tsx';

export default function NotFound(): ReactNode {
  return (
    <Shell>
      <Page title="Not found">
        <EmptyState
          icon={Compass}
          title="There is no such page"
          action={<LinkButton href="/">Go to the overview</LinkButton>}
        >
          Check the address, or start again from the overview.
        </EmptyState>
      </Page>
    </Shell>
  );
}
