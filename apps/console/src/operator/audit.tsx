'use client';

import type { ReactNode } from 'react';
import { AuditFilters, AuditTable } from '@/settings/audit.tsx';
import { OperatorPage } from './operator-page.tsx';

const ACTIONS = [
  'operator.invited',
  'operator.joined',
  'operator.dismissed',
  'resource.created',
  'resource.updated',
  'resource.deleted',
];

export function OperatorAudit(): ReactNode {
  return (
    <OperatorPage title="Audit trail" toolbar={<AuditFilters actions={ACTIONS} />}>
      <AuditTable />
    </OperatorPage>
  );
}
