import type { Wait } from '@keelson/sdk';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPlural } from '@/kit/format.ts';
import { Section } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { votesFor } from '../standing.ts';
import { DECISIONS } from '../wording.ts';

type Requirement = Wait['requirements'][number];

function whoOf({ approver, quorum, reviewers }: Requirement): string {
  if (approver === 'user') return 'The end user';
  return `${formatPlural(quorum, 'reviewer')}${reviewers ? ` from ${reviewers.join(' or ')}` : ''}`;
}

function termsOf({ rule, allowSelf, approver, escalateTo }: Requirement, { escalated }: Wait): string {
  const terms = [
    `Rule ${rule}`,
    !allowSelf && approver !== 'user' && 'not whoever started the run',
    escalateTo && `${escalated ? 'now' : 'once escalated,'} also ${escalateTo.join(' or ')}`,
  ];
  return terms.filter(Boolean).join(' · ');
}

function Needed({ wait }: { wait: Wait }): ReactNode {
  return wait.requirements.map((requirement, position) => {
    const missing = requirement.quorum - votesFor(wait, position);
    return (
      <li key={position} className="flex gap-2">
        {missing > 0 ? <Circle className="mt-0.5 text-muted" /> : <CircleCheck className="mt-0.5 text-ok" />}
        <div className="min-w-0">
          <Text>{whoOf(requirement)}</Text>
          {missing > 0 && wait.status === 'pending' && <span className="text-muted">, {missing} still needed</span>}
          <Text className="block text-xs text-muted">{termsOf(requirement, wait)}</Text>
        </div>
      </li>
    );
  });
}

export function Votes({ wait }: { wait: Wait }): ReactNode {
  if (wait.requirements.length + wait.decisions.length === 0) return null;
  return (
    <Section title={wait.status === 'pending' ? 'Who must approve' : 'Who decided'}>
      <ul className="space-y-2">
        <Needed wait={wait} />
        {wait.decisions.map(({ by, decision, items, at, comment }, index) => (
          <li key={index} className="rounded-lg bg-subtle px-3 py-2">
            <Text className="font-medium">{by.name}</Text> {DECISIONS[decision]}
            {items && ` ${formatPlural(items.length, 'item')}`} <Time at={at} className="text-muted" />
            {comment && <Text className="mt-0.5 block border-l-2 pl-2 text-muted">{comment}</Text>}
          </li>
        ))}
      </ul>
    </Section>
  );
}
