import type { Schemas } from '@keelson/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Badge } from '@/kit/badge.tsx';
import { formatPlural, formatWord } from '@/kit/format.ts';

export type Server = Schemas['McpServerVersion'];
export type Status = Schemas['McpStatus'];

export const MCP_PATH = '/mcp-servers/';

/** It is live because a run that meets a changed tool is what finds most changes. */
export function useStatus(name: string): UseQueryResult<Status> {
  return useApiQuery(['mcp status', name], ({ mcpServers }) => mcpServers.status(name), { live: true });
}

export function Standing({ status: { checkedAt, error, changes } }: { status: Status }): ReactNode {
  if (changes.length > 0) return <Badge tone="warn">{formatPlural(changes.length, 'held change')}</Badge>;
  if (error) return <Badge tone="danger">Check failed</Badge>;
  return checkedAt ? <Badge tone="ok">As pinned</Badge> : <Badge>Not checked</Badge>;
}

export function Traits({ effect, labels }: Pick<Status['tools'][number], 'effect' | 'labels'>): ReactNode {
  return (
    <span className="flex flex-wrap gap-1">
      <Badge tone={effect === 'read' ? 'neutral' : 'accent'}>{formatWord(effect)}</Badge>
      {labels.map((label) => (
        <Badge key={label}>{label}</Badge>
      ))}
    </span>
  );
}
