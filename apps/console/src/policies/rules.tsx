import type { Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { Badge } from '@/kit/badge.tsx';
import { formatPlural, formatSpan } from '@/kit/format.ts';
import { Card, Facts, Section } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';
import { RulingBadge } from './verdict.tsx';

export type Policy = Schemas['PolicyVersion'];
type Rule = Policy['rules'][number];
type Total = NonNullable<Policy['totals']>[number];

const PERIODS = { day: 'each day', month: 'each month', total: 'for all time' };

const code = (source: string): ReactNode => <Text className="font-mono text-xs">{source.trim()}</Text>;

const describeTools = (tools: string[]): string => (tools.includes('*') ? 'any tool' : tools.join(', '));

function describeApproval({ approver, quorum = 1, reviewers, allowSelf, escalate, expiresInSeconds }: Rule): string {
  const terms = [
    approver === 'user' ? 'The end user' : formatPlural(quorum, 'reviewer'),
    reviewers && ` from ${reviewers.join(' or ')}`,
    allowSelf && ', who may have started the run',
    escalate && `; escalates after ${formatSpan(escalate.afterSeconds * 1000)}`,
    escalate?.to && ` to ${escalate.to.join(' or ')}`,
    expiresInSeconds && `; denied after ${formatSpan(expiresInSeconds * 1000)}`,
  ];
  return terms.filter(Boolean).join('');
}

function RuleView({ rule }: { rule: Rule }): ReactNode {
  const { id, verdict, shadow, tools, each, when, reason, exempt } = rule;
  return (
    <li className="space-y-2 px-4 py-3">
      <div className="flex flex-wrap items-center gap-2">
        <h3 className="min-w-0 flex-1 font-medium wrap-anywhere">{id}</h3>
        {shadow && <Badge>Shadow: only recorded</Badge>}
        <RulingBadge ruling={verdict} />
      </div>
      <div className="[&_dt]:w-20">
        <Facts
          facts={[
            ['Calls to', <Text key="tools">{describeTools(tools)}</Text>],
            ['Each item of', each && code(each)],
            ['When', when ? code(when) : 'Always'],
            ['Because', reason && <Text>{reason}</Text>],
            ['Approved by', verdict === 'approve' ? describeApproval(rule) : undefined],
            ['Even if', exempt?.length ? 'The run has read untrusted content' : undefined],
          ]}
        />
      </div>
    </li>
  );
}

const describeTotal = ({ amount, tools, per, period = 'day' }: Total): string =>
  `${amount === '1' ? 'Counts the' : `Adds up ${amount} over the`} calls to ${describeTools(tools)}, ${per === 'run' ? 'in each run' : `for each user, ${PERIODS[period]}`}`;

export function Rules({ policy: { agents, rules, totals = [], tests = [] } }: { policy: Policy }): ReactNode {
  const scope = agents ? `For ${agents.join(', ')}.` : 'For every agent.';
  return (
    <>
      <Section
        title="Rules"
        description={`${scope} Of the rules that match, in all policies, the strictest wins. If none does, a read is allowed and anything else needs approval.`}
      >
        <Card className="p-0">
          <ul className="divide-y wrap-anywhere">
            {rules.map((rule, index) => (
              <RuleView key={index} rule={rule} />
            ))}
            {rules.length === 0 && <li className="px-4 py-3 text-muted">This policy has no rules.</li>}
          </ul>
        </Card>
      </Section>
      {totals.length > 0 && (
        <Section title="Running totals">
          <Facts facts={totals.map((total) => [code(total.name), <Text key="what">{describeTotal(total)}</Text>])} />
        </Section>
      )}
      {tests.length > 0 && (
        <Section title="What its tests expect">
          <ul className="space-y-2">
            {tests.map(({ name, expect }, index) => (
              <li key={index} className="flex justify-between gap-2">
                <Text>{name}</Text>
                <RulingBadge ruling={expect} />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
