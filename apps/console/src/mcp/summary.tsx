import Link from 'next/link';
import type { ReactNode } from 'react';
import { Notice } from '@/kit/notice.tsx';
import { Card, Facts, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';
import { Text } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { hrefOf } from '@/resources/screen.ts';
import { HeldChanges } from './changes.tsx';
import { Standing, Traits, useStatus, type Server, type Status } from './status.tsx';

function About({ server, status }: { server: Server; status: Status }): ReactNode {
  const { url, headers, oauth, trustAnnotations } = server;
  const { checkedAt, software, protocolVersion } = status;
  return (
    <Facts
      facts={[
        ['Status', <Standing key="status" status={status} />],
        ['Checked', checkedAt && <Time at={checkedAt} />],
        [
          'Address',
          <Text key="url" className="font-mono text-xs">
            {url}
          </Text>,
        ],
        ['Software', software && <Text>{software}</Text>],
        ['Revision', protocolVersion],
        ['Headers', headers && <Text>{Object.keys(headers).join(', ')}</Text>],
        ['OAuth', oauth && <Text>{`${oauth.clientId} at ${oauth.issuer}`}</Text>],
        ['Annotations', trustAnnotations ? 'Trusted' : 'Not trusted, so a tool is a write unless it is overridden'],
      ]}
    />
  );
}

function PinnedTools({ tools, notTaken }: Status): ReactNode {
  return (
    <Section title="Tools">
      {tools.length === 0 ? (
        <p className="text-muted">None is taken yet.</p>
      ) : (
        <Card className="divide-y p-0">
          {tools.map((tool) => (
            <div key={tool.name} className="flex flex-wrap items-center justify-between gap-2 px-4 py-2.5">
              <Link href={hrefOf('/tools/', tool.name)} prefetch={false} className="link wrap-anywhere">
                {tool.name}
              </Link>
              <Traits {...tool} />
            </div>
          ))}
        </Card>
      )}
      {notTaken.length > 0 && (
        <p className="text-muted">
          <Text limit={600}>{`Offered but not taken: ${notTaken.join(', ')}`}</Text>
        </p>
      )}
    </Section>
  );
}

export function Summary({ server }: { server: Server }): ReactNode {
  return (
    <Loaded query={useStatus(server.name)}>
      {(status) => (
        <>
          {status.error && (
            <Notice tone="danger">
              <Text limit={600}>{`The last check failed: ${status.error}`}</Text>
            </Notice>
          )}
          <About server={server} status={status} />
          {status.changes.length > 0 && <HeldChanges server={server.name} changes={status.changes} />}
          <PinnedTools {...status} />
        </>
      )}
    </Loaded>
  );
}
