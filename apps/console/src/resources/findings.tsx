import type { Issue } from '@keelson/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '@/kit/button.tsx';
import { Notice } from '@/kit/notice.tsx';
import { Text } from '@/kit/text.tsx';
import type { Findings } from './screen.ts';

/** A change can break a resource other than the one that is sent, such as a policy that reads a tool's arguments. */
export const isElsewhere = ({ resource, index }: Issue): boolean => resource !== undefined && index === undefined;

function IssueList({ tone, issues }: { tone: 'danger' | 'warn'; issues: Issue[] }): ReactNode {
  if (issues.length === 0) return null;
  return (
    <Notice tone={tone}>
      <ul aria-label={tone === 'danger' ? 'Faults' : 'Warnings'} className="space-y-1">
        {issues.map((issue, index) => (
          <li key={index}>
            <Text className="font-mono text-xs not-empty:mr-2">
              {isElsewhere(issue) ? `${issue.resource} ${issue.path}` : issue.path}
            </Text>
            <Text>{issue.message}</Text>
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function FindingList({ check: { data, error, refetch } }: { check: UseQueryResult<Findings> }): ReactNode {
  if (error) {
    const again = (
      <Button size="sm" onClick={() => void refetch()}>
        Try again
      </Button>
    );
    return (
      <Notice tone="warn" action={again}>
        This could not be checked. <Text>{error.message}</Text>
      </Notice>
    );
  }
  return (
    <>
      <IssueList tone="danger" issues={data?.faults ?? []} />
      <IssueList tone="warn" issues={data?.warnings ?? []} />
    </>
  );
}
