import type { Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';

export type Memory = Schemas['Memory'];

export const hrefOfEntry = (id: string): string => `/memory/?${new URLSearchParams({ id })}`;

export function Standing({ status, trusted }: Memory): ReactNode {
  if (status === 'quarantined') return <Badge tone="warn">Quarantined</Badge>;
  return trusted ? <Badge tone="ok">Trusted</Badge> : <Badge>Untrusted</Badge>;
}
