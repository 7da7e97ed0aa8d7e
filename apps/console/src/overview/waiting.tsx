import type { Schemas } from '@keelson/sdk';
import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatPlural } from '@/kit/format.ts';
import { Card, Section } from '@/kit/page.tsx';
import { Age } from './age.tsx';

type Waits = Schemas['Overview']['waits'];

const KINDS: Record<Waits[number]['kind'], { one: string; many?: string; href: string }> = {
  approval: { one: 'approval', href: '/inbox/?kind=approval' },
  question: { one: 'question', href: '/inbox/?kind=question' },
  unknown_outcome: { one: 'unknown outcome', href: '/inbox/?kind=unknown_outcome' },
  kill_switch: { one: 'run at a kill switch', many: 'runs at a kill switch', href: '/budgets/#kill-switches' },
  job: { one: 'job', href: '/runs/?status=waiting' },
  runner: { one: 'call for a runner', many: 'calls for a runner', href: '/runners/' },
  authorization: { one: 'missing credential', href: '/settings/credentials/' },
  // The tool may be an MCP server's or a runner's, and its run links to the right one.
  tool_change: { one: 'call to a changed tool', many: 'calls to a changed tool', href: '/runs/?status=waiting' },
};

export function Waiting({ waits }: { waits: Waits }): ReactNode {
  const longestFirst = waits.toSorted((one, other) => Date.parse(one.oldestAt) - Date.parse(other.oldestAt));
  return (
    <Section title="Waiting">
      <Card className="divide-y p-0">
        {waits.length === 0 && (
          <p className="px-4 py-3 text-muted">Nothing is waiting. Approvals and questions show here.</p>
        )}
        {longestFirst.map(({ kind, count, oldestAt }) => (
          <Link
            key={kind}
            href={KINDS[kind].href}
            prefetch={false}
            className="flex items-center gap-3 px-4 py-3 -outline-offset-2 hover:bg-subtle"
          >
            <span className="size-2 shrink-0 rounded-full bg-chart-3" />
            <span className="flex-1 font-medium">{formatPlural(count, KINDS[kind].one, KINDS[kind].many)}</span>{' '}
            <span className="text-muted">
              {count > 1 ? 'the oldest for' : 'for'} <Age since={oldestAt} />
            </span>
            <ChevronRight className="text-muted" />
          </Link>
        ))}
      </Card>
    </Section>
  );
}
