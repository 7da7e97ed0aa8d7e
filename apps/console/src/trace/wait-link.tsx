import type { Wait } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { FOR_PEOPLE } from '@/inbox/pending.ts';
import { LinkButton } from '@/kit/button.tsx';
import { MCP_PATH } from '@/mcp/status.tsx';
import { useResources } from '@/resources/reads.ts';
import { hrefOf } from '@/resources/screen.ts';

type Props = Pick<Wait, 'id' | 'kind'> & { subject?: string | null };
type Place = [href: string, label: string];

const RUNNERS: Place = ['/runners/', 'Open runners'];

const ELSEWHERE: Partial<Record<Wait['kind'], Place>> = {
  kill_switch: ['/budgets/#kill-switches', 'Open kill switches'],
  authorization: ['/settings/credentials/', 'Open credentials'],
  runner: RUNNERS,
};

function usePlace({ id, kind, subject }: Props): Place | undefined {
  const { data: servers } = useResources('mcp-servers', kind === 'tool_change');
  if (FOR_PEOPLE.includes(kind)) return [`/inbox/?id=${id}`, 'Open in the inbox'];
  if (kind !== 'tool_change' || !servers) return ELSEWHERE[kind];
  // The subject of a changed tool is its MCP server or its runner.
  const server = servers.find(({ name }) => name === subject);
  return server ? [hrefOf(MCP_PATH, server.name), 'Open the MCP server'] : RUNNERS;
}

/** To where a person can end the wait, if there is such a place. */
export function WaitLink(wait: Props): ReactNode {
  const [href, label] = usePlace(wait) ?? [];
  return (
    href && (
      <LinkButton size="sm" href={href}>
        {label}
      </LinkButton>
    )
  );
}
