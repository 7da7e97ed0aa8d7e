import type { Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { Facts } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';

type Verdict = Schemas['Verdict'];
type Ruling = Verdict['ruling'];

const RULINGS = {
  allow: { tone: 'ok', label: 'Allow' },
  approve: { tone: 'warn', label: 'Needs approval' },
  block: { tone: 'danger', label: 'Block' },
} as const;

export function RulingBadge({ ruling }: { ruling: Ruling }): ReactNode {
  return <Badge tone={RULINGS[ruling].tone}>{RULINGS[ruling].label}</Badge>;
}

export const describeItems = ({ allow, approve, block }: Record<Ruling, number>): string =>
  `${allow} allowed, ${approve} held, ${block} blocked`;

function nameOf({ id, policy, error }: Verdict['rules'][number]): string {
  const name = policy ? `${policy}/${id}` : `${id} (built in)`;
  return error ? `${name}, which could not be evaluated: ${error}` : name;
}

export const describeRules = ({ rules }: Verdict): string => rules.map(nameOf).join('\n');

export function VerdictFacts({ verdict, agent }: { verdict: Verdict; agent: string | undefined }): ReactNode {
  const { ruling, reason, items, shadow = [], totals = {} } = verdict;
  const lines = (texts: string[]): ReactNode => (texts.length > 0 ? <Text>{texts.join('\n')}</Text> : undefined);
  return (
    <Facts
      facts={[
        ['Verdict', <RulingBadge key="ruling" ruling={ruling} />],
        ['Rules', <Text key="rules">{describeRules(verdict)}</Text>],
        ['Reason', reason && <Text>{reason}</Text>],
        ['Agent', agent],
        ['Items', items && describeItems(items)],
        ['Totals', lines(Object.entries(totals).map(([name, value]) => `${name} = ${value}`))],
        ['In shadow', lines(shadow.map((rule) => `${nameOf(rule)}: ${RULINGS[rule.ruling].label}`))],
      ]}
    />
  );
}
