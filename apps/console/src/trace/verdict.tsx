import type { Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { Facts } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';

const RULINGS = {
  allow: { tone: 'ok', word: 'Allowed' },
  approve: { tone: 'warn', word: 'Needs approval' },
  block: { tone: 'danger', word: 'Blocked' },
} as const;

function Rule({ rule, note }: { rule: Schemas['Verdict']['rules'][number]; note?: string }): ReactNode {
  return (
    <p>
      <Text className="font-mono text-xs">{rule.id}</Text>{' '}
      <span className="text-muted">
        {rule.policy ? `in ${rule.policy} v${rule.version}` : 'built in'}
        {note}
      </span>{' '}
      {rule.error && <Text className="text-danger">{rule.error}</Text>}
    </p>
  );
}

export function Verdict({ verdict }: { verdict: Schemas['Verdict'] }): ReactNode {
  const { ruling, rules, reason, items, shadow, totals = {} } = verdict;
  const badge = <Badge tone={RULINGS[ruling].tone}>{RULINGS[ruling].word}</Badge>;
  return (
    <Facts
      facts={[
        ['Verdict', badge],
        ['Rules', rules.map((rule, index) => <Rule key={index} rule={rule} />)],
        ['Reason', reason && <Text>{reason}</Text>],
        ['Items', items && `${items.allow} allowed, ${items.approve} held, ${items.block} blocked`],
        ['In shadow', shadow?.map((rule, index) => <Rule key={index} rule={rule} note={`, says ${rule.ruling}`} />)],
        ...Object.entries(totals).map(([name, total]): [string, string] => [`Total ${name}`, String(total)]),
      ]}
    />
  );
}
