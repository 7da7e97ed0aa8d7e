import type { Notice, WaitKind, WebhookResource } from '@keelson/contracts';
import type { Configuration } from '../resources/configuration.ts';

/** A notice, and the names of the webhooks that want it. */
export type Addressed = {
  notice: Notice;
  webhooks: string[];
  /** Of all notices with this key, only the first is sent. */
  once?: { account: string; subject: string };
};

/** The notices of one commit or alert. Erasure finds them by the run, or by the JSON-quoted id of the end user. */
export type Bundle = { runId?: string; endUser?: string; notices: Addressed[] };

const WEBHOOKS = new WeakMap<Configuration, readonly WebhookResource[]>();

/** Asked on every commit, so the catalog is searched once for each configuration. */
export function webhooksOf(configuration: Configuration): readonly WebhookResource[] {
  let webhooks = WEBHOOKS.get(configuration);
  if (!webhooks) WEBHOOKS.set(configuration, (webhooks = configuration.ofKind('Webhook')));
  return webhooks;
}

/** These open and close with every call, so people hear of them only if they ask to. */
const ROUTINE_WAITS: readonly WaitKind[] = ['job', 'runner'];

function wants({ events, agents, waitKinds, http }: WebhookResource, { type, data }: Notice): boolean {
  const { wait, run, allowance } = data;
  const agent = (wait ?? run)?.agent ?? (allowance?.scope === 'agent' ? allowance.subject : null);
  return (
    events.some((event) => (event.endsWith('*') ? type.startsWith(event.slice(0, -1)) : event === type)) &&
    (!agents || agent === null || agents.includes(agent)) &&
    (!wait || (waitKinds?.includes(wait.kind) ?? (http !== undefined || !ROUTINE_WAITS.includes(wait.kind))))
  );
}

/** Nothing, if no webhook wants the notice. */
export function address(configuration: Configuration, notice: Notice, once?: Addressed['once']): Addressed[] {
  const webhooks = webhooksOf(configuration).flatMap((webhook) => (wants(webhook, notice) ? webhook.name : []));
  return webhooks.length > 0 ? [{ notice, webhooks, once }] : [];
}
