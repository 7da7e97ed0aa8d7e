import { dataOf, type Schemas } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Badge } from '@/kit/badge.tsx';
import type { Loadable } from '@/kit/states.tsx';

const STATUS_POLL_MS = 5000;

export const webhookPath = (name: string): string => `/settings/webhook/?name=${encodeURIComponent(name)}`;

export function describeDestination({ http, slack, email }: Schemas['Webhook']): string {
  if (http) return http.url;
  if (slack) return `Slack, at the URL in ${slack.url.secret}`;
  const { to = [], groups = [], reviewers } = email ?? {};
  const recipients = [...to, ...groups.map((group) => `the group ${group}`), reviewers && "each wait's reviewers"];
  return `Email to ${recipients.filter(Boolean).join(', ')}`;
}

export const useWebhookStatus = (name: string, watch: boolean): Loadable<Schemas['WebhookStatus']> =>
  useApiQuery(
    ['settings', 'webhook-status', name],
    ({ api }, signal) => dataOf(api.GET('/v1/webhooks/{name}/status', { params: { path: { name } }, signal })),
    { refetchInterval: watch && STATUS_POLL_MS },
  );

export function WebhookBadge({ name }: { name: string }): ReactNode {
  const { data, error } = useWebhookStatus(name, false);
  if (!data) return error && <Badge title={error.message}>Unknown</Badge>;
  return data.enabled ? <Badge tone="ok">Enabled</Badge> : <Badge tone="danger">Disabled</Badge>;
}
