import { dataOf, type Schemas } from '@keelson/sdk';
import { RotateCw } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useApiMutation, useApiQuery } from '@/api/queries.ts';
import { Badge } from '@/kit/badge.tsx';
import { Button } from '@/kit/button.tsx';
import { Dialog } from '@/kit/dialog.tsx';
import { formatDuration, formatInstant, formatWord } from '@/kit/format.ts';
import { JsonView } from '@/kit/json-view.tsx';
import { ErrorNotice } from '@/kit/notice.tsx';
import { Facts, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';
import { Text } from '@/kit/text.tsx';
import { Time } from '@/kit/time.tsx';

type Delivery = Schemas['Delivery'];

export const PENDING_POLL_MS = 2000;
const TONES = { pending: 'warn', delivered: 'ok', failed: 'danger' } as const;

export const DeliveryBadge = ({ status }: Pick<Delivery, 'status'>): ReactNode => (
  <Badge tone={TONES[status]}>{formatWord(status)}</Badge>
);

function Attempt({ at, durationMs, status, error, response }: Delivery['attempts'][number]): ReactNode {
  return (
    <li className="space-y-1 px-3 py-2">
      <p className="flex flex-wrap items-center gap-x-3">
        <Badge tone={error ? 'danger' : durationMs === null ? 'neutral' : 'ok'}>
          {status ?? (error ? 'Failed' : durationMs === null ? 'No answer yet' : 'Sent')}
        </Badge>
        {formatInstant(at)}
        {durationMs !== null && <span className="text-muted">{formatDuration(durationMs)}</span>}
      </p>
      {error && <Text className="block">{error}</Text>}
      {response && <Text className="block font-mono text-xs text-muted">{response}</Text>}
    </li>
  );
}

function Attempts({ id, attempts }: Delivery): ReactNode {
  const redeliver = useApiMutation(
    ({ api }) => api.POST('/v1/deliveries/{id}/redeliver', { params: { path: { id } } }),
    {
      inlineError: true,
    },
  );
  const button = (
    <Button icon={RotateCw} busy={redeliver.isPending} onClick={() => redeliver.mutate()}>
      Redeliver
    </Button>
  );
  return (
    <Section title="Attempts" actions={button}>
      <ErrorNotice error={redeliver.error} />
      <ol className="divide-y rounded-md border">
        {attempts.map((attempt, index) => (
          <Attempt key={index} {...attempt} />
        ))}
        {attempts.length === 0 && <li className="px-3 py-2 text-muted">None yet</li>}
      </ol>
    </Section>
  );
}

function Summary({ id, status, event, webhook, recipient, runId, nextAttemptAt }: Delivery): ReactNode {
  const run = runId && (
    <Link className="link" href={`/run/?id=${runId}`}>
      {runId}
    </Link>
  );
  return (
    <Facts
      facts={[
        ['Status', <DeliveryBadge key="status" status={status} />],
        ['Event', event],
        ['Webhook', webhook],
        ['Recipient', recipient],
        ['Run', run],
        ['Next attempt', nextAttemptAt && <Time at={nextAttemptAt} />],
        ['Id', id],
      ]}
    />
  );
}

export function DeliveryDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useApiQuery<Schemas['DeliveryDetail']>(
    ['settings', 'delivery', id],
    ({ api }, signal) => dataOf(api.GET('/v1/deliveries/{id}', { params: { path: { id } }, signal })),
    { refetchInterval: ({ state }) => state.data?.status === 'pending' && PENDING_POLL_MS },
  );
  return (
    <Dialog wide open onOpenChange={onClose} title="Delivery">
      <Loaded query={query}>
        {(delivery) => (
          <>
            <Summary {...delivery} />
            <Attempts {...delivery} />
            <Section title="Notice">
              <JsonView value={delivery.notice} />
            </Section>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
