'use client';

import type { ReactNode } from 'react';
import { Sections, SettingsPage } from '../tabbed-page.tsx';
import { Erasure } from './erasure.tsx';
import { LogExport } from './log-export.tsx';
import { Retention } from './retention.tsx';

export function Data(): ReactNode {
  return (
    <SettingsPage title="Data">
      <Sections>
        <Retention />
        <LogExport />
        <Erasure />
      </Sections>
    </SettingsPage>
  );
}
