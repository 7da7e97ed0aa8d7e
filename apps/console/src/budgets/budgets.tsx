'use client';

import { OctagonX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { Page } from '@/kit/page.tsx';
import { KillSwitches } from './kill-switches/kill-switches.tsx';
import { SetSwitch } from './kill-switches/set-switch.tsx';
import { Limits } from './limits/limits.tsx';
import { Spend } from './spend/spend.tsx';

export function Budgets(): ReactNode {
  const canStop = useCan('administer');
  return (
    <Page
      title="Budgets and usage"
      actions={canStop && <SetSwitch trigger={<Button icon={OctagonX}>Set a kill switch</Button>} />}
    >
      <Spend />
      <Limits />
      <KillSwitches />
    </Page>
  );
}
