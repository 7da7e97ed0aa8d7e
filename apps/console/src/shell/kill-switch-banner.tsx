import Link from 'next/link';
import type { ReactNode } from 'react';
import { collect, useApiQuery } from '@/api/queries.ts';
import { Notice } from '@/kit/notice.tsx';
import { Text } from '@/kit/text.tsx';

export function KillSwitchBanner(): ReactNode {
  const { data: switches = [] } = useApiQuery(
    ['shell', 'kill-switches'],
    ({ killSwitches }) => collect(killSwitches.list()),
    { live: true },
  );
  const widest = switches.find(({ scope }) => scope === 'tenant') ?? switches[0];
  if (!widest) return null;
  const stopped = widest.scope === 'tenant' ? 'every run' : `the ${widest.scope} ${widest.name}`;
  const review = (
    <Link href="/budgets/#kill-switches" className="font-medium whitespace-nowrap underline underline-offset-2">
      {switches.length > 1 ? `Review all ${switches.length}` : 'Review'}
    </Link>
  );
  return (
    <Notice tone="danger" action={review} className="rounded-none px-4">
      <strong className="font-semibold wrap-anywhere">A kill switch is stopping {stopped}.</strong>{' '}
      <Text limit={120}>{widest.reason}</Text>
    </Notice>
  );
}
