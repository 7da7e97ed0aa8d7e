import type { Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';

export function Trust({ provenance: { trusted } }: Pick<Schemas['Document'], 'provenance'>): ReactNode {
  return <Badge tone={trusted ? 'neutral' : 'warn'}>{trusted ? 'Trusted' : 'Untrusted'}</Badge>;
}
