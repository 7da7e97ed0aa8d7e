import type { Wait } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { FOR_PEOPLE } from '@/inbox/pending.ts';
import { LinkButton } from '@/kit/button.tsx';

const ELSEWHERE: Partial<Record<Wait['kind'], [href: string, label: string]>> = {
  kill_switch: ['/budgets/#kill-switches', 'Open kill switches'],
  tool_change: ['/mcp-servers/', 'Open MCP servers'],
};

/** To where a person can end the wait, if there is such a place. */
export function WaitLink({ id, kind }: Pick<Wait, 'id' | 'kind'>): ReactNode {
  const [href, label] = FOR_PEOPLE.includes(kind) ? [`/inbox/?id=${id}`, 'Open in the inbox'] : (ELSEWHERE[kind] ?? []);
  return (
    href && (
      <LinkButton size="sm" href={href}>
        {label}
      </LinkButton>
    )
  );
}
