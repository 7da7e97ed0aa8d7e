'use client';

import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '@/api/session.ts';
import { Section } from '@/kit/page.tsx';
import type { Column } from '@/kit/table.tsx';
import { Line } from '@/kit/text.tsx';
import { OperatorPage } from '@/operator/operator-page.tsx';
import { ResourceScreen } from '@/resources/resource-screen.tsx';
import type { Screen } from '@/resources/screen.ts';
import { sourceOf } from '@/resources/source.ts';
import { Backtest } from './backtest.tsx';
import { Rules, type Policy } from './rules.tsx';
import { POLICY_TEMPLATES } from './templates.ts';
import { ABOUT_BACKTESTS, Workbench } from './workbench.tsx';

const COLUMNS: Column<Policy>[] = [
  {
    header: 'Agents',
    hideOnPhone: true,
    className: 'w-48',
    cell: ({ agents }) => <Line>{agents?.join(', ') ?? 'All'}</Line>,
  },
  { header: 'Rules', numeric: true, className: 'w-20', cell: ({ rules }) => rules.length },
  { header: 'Tests', numeric: true, className: 'w-20', cell: ({ tests = [] }) => tests.length },
];

const shared = (operator: boolean): Omit<Screen<Policy>, 'path' | 'title' | 'about' | 'editable'> => ({
  kind: 'Policy',
  collection: 'policies',
  icon: ShieldCheck,
  templates: POLICY_TEMPLATES,
  columns: COLUMNS,
  summary: (policy) => <Rules policy={policy} />,
  panel: (policy) => <Workbench source={sourceOf(policy)} operator={operator} />,
  draftPanel: (source) => <Workbench source={source} operator={operator} />,
});

const review = (source: string): ReactNode => (
  <Section title="Backtest" description={ABOUT_BACKTESTS}>
    <Backtest atOnce source={source} />
  </Section>
);

export function Policies(): ReactNode {
  const { panel, ...screen } = shared(false);
  const editable = useCan('administer');
  const canTry = useCan('configure');
  return (
    <ResourceScreen<Policy>
      {...screen}
      path="/policies/"
      title="Policies"
      about="A policy allows calls, holds them for a person or blocks them. Without one, reads run and every write needs approval."
      editable={editable}
      panel={canTry ? panel : undefined}
      review={review}
    />
  );
}

export function OperatorPolicies(): ReactNode {
  return (
    <ResourceScreen<Policy>
      {...shared(true)}
      editable
      path="/operator/policies/"
      title="Platform policies"
      page={OperatorPage}
      about="The operator's policies bind every tenant. Their rules can only hold or block."
    />
  );
}
