'use client';

import { dataOf, type Schemas } from '@keelson/sdk';
import { Pencil, Send, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { useApiMutation, useApiQuery } from '@/api/queries.ts';
import { useCan } from '@/api/session.ts';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { formatWord } from '@/kit/format.ts';
import { Notice } from '@/kit/notice.tsx';
import { Card, Facts, Page, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';
import { Text } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { DeliveryTable } from './deliveries.tsx';
import { describeDestination, useWebhookStatus, WebhookBadge } from './summary.tsx';
import { WebhookDialog } from './webhook-dialog.tsx';

const LIST = { href: '/settings/webhooks/', label: 'Webhooks' };

function Actions({ webhook }: { webhook: Schemas['WebhookVersion'] }): ReactNode {
  const router = useRouter();
  const params = { path: { name: webhook.name } };
  const test = useApiMutation(({ api }) => dataOf(api.POST('/v1/webhooks/{name}/test', { params })), {
    onSuccess: ({ items }) =>
      items.length > 0 ? toast.success('Test queued') : toast.warning('There is nobody to send a test to'),
  });
  return (
    <>
      <Button icon={Send} busy={test.isPending} onClick={() => test.mutate()}>
        Send a test
      </Button>
      <WebhookDialog webhook={webhook} trigger={<Button icon={Pencil}>Edit</Button>} />
      <ConfirmDialog
        trigger={<Button icon={Trash2}>Delete</Button>}
        title={`Delete ${webhook.name}?`}
        description="It sends nothing more. The secrets that it names stay."
        action="Delete webhook"
        danger
        success="Webhook deleted"
        onConfirm={({ api }) => api.DELETE('/v1/webhooks/{name}', { params })}
        onSuccess={() => router.replace(LIST.href)}
      />
    </>
  );
}

function DisabledNotice({ name }: { name: string }): ReactNode {
  const admin = useCan('administer');
  const disabledAt = useWebhookStatus(name, true).data?.disabledAt;
  const enable = useApiMutation(({ api }) => api.POST('/v1/webhooks/{name}/enable', { params: { path: { name } } }), {
    success: 'Webhook enabled',
  });
  if (!disabledAt) return null;
  const button = (
    <Button size="sm" className="text-ink" busy={enable.isPending} onClick={() => enable.mutate()}>
      Enable again
    </Button>
  );
  return (
    <Notice tone="warn" action={admin && button}>
      Its endpoint answered 410 Gone <Time at={disabledAt} />, so nothing is sent. Notices are logged as failed, and can
      be redelivered.
    </Notice>
  );
}

function Details({ webhook }: { webhook: Schemas['Webhook'] }): ReactNode {
  const { description, events, agents, waitKinds, http, slack, email } = webhook;
  return (
    <Card>
      <Facts
        facts={[
          ['Description', description && <Text>{description}</Text>],
          ['Destination', <Text key="destination">{describeDestination(webhook)}</Text>],
          ['Signed with', http?.secrets.map(({ secret }) => secret).join(', ')],
          ['Headers', http?.headers && Object.keys(http.headers).join(', ')],
          ['Arguments and outputs', http || (slack ?? email)?.details ? 'Included' : 'Left out'],
          ['Events', events.includes('*') ? 'All' : events.join(', ')],
          ['Agents', agents?.join(', ') ?? 'All'],
          ['Kinds of wait', waitKinds?.map(formatWord).join(', ') ?? 'All'],
        ]}
      />
    </Card>
  );
}

export function Webhook(): ReactNode {
  const admin = useCan('administer');
  const [name] = useUrlState('name');
  const query = useApiQuery(['settings', 'webhook', name], ({ api }, signal) =>
    dataOf(api.GET('/v1/webhooks/{name}', { params: { path: { name } }, signal })),
  );
  const actions = admin && query.data && <Actions webhook={query.data} />;
  return (
    <Page title={name || 'Webhook'} parent={LIST} badge={query.data && <WebhookBadge name={name} />} actions={actions}>
      <Loaded query={query}>
        {(webhook) => (
          <>
            <DisabledNotice name={name} />
            <Details webhook={webhook} />
            {admin && (
              <Section title="Deliveries" description="Those of the last 30 days.">
                <Card className="p-0">
                  <DeliveryTable filter={{ webhook: name }} />
                </Card>
              </Section>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
