'use client';

import type { ReactNode } from 'react';
import { OwnAccount } from '@/settings/account.tsx';
import { Sections } from '@/settings/tabbed-page.tsx';
import { OperatorPage } from './operator-page.tsx';

/** An operator who belongs to no tenant has no Settings. */
export function OperatorAccount(): ReactNode {
  return (
    <OperatorPage title="Account">
      <Sections>
        <OwnAccount />
      </Sections>
    </OperatorPage>
  );
}
