import type { Wait } from '@keelson/sdk';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge, StatusBadge } from '@/kit/badge.tsx';
import { Facts } from '@/kit/page.tsx';
import { Text } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { Schema } from '../call/schema.ts';
import type { CalledTool } from '../call/use-tool.ts';
import { LabelledFields } from '../call/value.tsx';
import { Expiry } from '../expiry.tsx';
import { titleOf, userOf } from '../wording.ts';

function EndUser({ wait }: { wait: Wait }): ReactNode {
  const { onBehalfOf } = wait;
  if (!onBehalfOf) return <span className="text-muted">No end user</span>;
  const name = <Text>{userOf(wait) ?? ''}</Text>;
  if (Object.keys(onBehalfOf).length === 1) return name;
  return (
    <details>
      <summary className="cursor-pointer">{name}</summary>
      <div className="mt-2">
        <LabelledFields value={onBehalfOf} schema={new Schema({})} />
      </div>
    </details>
  );
}

export function Heading({ wait, tool }: { wait: Wait; tool: CalledTool }): ReactNode {
  const pending = wait.status === 'pending';
  const reason = (
    <>
      <Text>{wait.reason}</Text> {wait.rule && <Text className="text-muted">{`(rule ${wait.rule})`}</Text>}
    </>
  );
  const origin = (
    <>
      <Text>{wait.agent}</Text>, <Time at={wait.createdAt} /> ·{' '}
      <Link href={`/run/?id=${wait.runId}`} className="link">
        Open the run
      </Link>
    </>
  );
  return (
    <div className="space-y-4">
      <div className="space-y-1">
        <div className="flex flex-wrap items-center gap-2">
          <h2 className="min-w-0 text-lg font-semibold">
            <Text>{titleOf(wait)}</Text>
          </h2>
          <StatusBadge status={wait.status} />
          {wait.escalated && <Badge tone="danger">Escalated</Badge>}
          {tool.labels.includes('irreversible') && <Badge tone="danger">Cannot be undone</Badge>}
          {wait.untrusted.length > 0 && <Badge>Read untrusted content</Badge>}
          <span className="ml-auto">{pending && wait.expiresAt && <Expiry at={wait.expiresAt} />}</span>
        </div>
        {tool.description && (
          <Text limit={300} className="text-muted">
            {tool.description}
          </Text>
        )}
      </div>
      <Facts
        facts={[
          ['Why it waits', reason],
          ['For', <EndUser key="user" wait={wait} />],
          ['Agent', origin],
          ['Tool', wait.toolVersion && <Text key="tool">{`${wait.tool}, version ${wait.toolVersion}`}</Text>],
          [
            'Escalates',
            pending && !wait.escalated && wait.escalatesAt ? <Time key="at" at={wait.escalatesAt} /> : null,
          ],
        ]}
      />
    </div>
  );
}
