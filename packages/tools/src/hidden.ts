import type { OutgoingCall } from './transport.ts';

/** A short secret that the call did not send is far more likely to be in a result by chance than by a leak. */
export const SHORTEST_UNSENT_SECRET = 12;

/** What no text about the call may show. `sent` names the tenant's secrets that went out with it. */
export function secretsToHide(
  { secrets, callbackUrl, credential }: Pick<OutgoingCall, 'secrets' | 'callbackUrl' | 'credential'>,
  sent: readonly string[] = [],
): string[] {
  const stored = [...secrets].filter(([name, value]) => value.length >= SHORTEST_UNSENT_SECRET || sent.includes(name));
  return [
    ...stored.map(([, value]) => value),
    ...(callbackUrl?.split('/').slice(-1) ?? []),
    ...(credential === undefined ? [] : [credential]),
  ];
}
