import type { EgressRequest, EgressResponse } from './egress.ts';

export type Hop = EgressRequest & { url: URL };

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export const isHttp = ({ protocol }: URL): boolean => protocol === 'http:' || protocol === 'https:';

/** The request that follows a redirect, or nothing if the answer is the caller's to judge. */
export function nextHop(hop: Hop, { status, headers: { location } }: EgressResponse): Hop | undefined {
  if (!REDIRECTS.has(status) || typeof location !== 'string' || !URL.canParse(location, hop.url.href)) return undefined;
  const url = new URL(location, hop.url);
  if (!isHttp(url)) return undefined;

  const { method, headers, body, signal } = hop;
  const onlyReads = method === 'GET' || method === 'HEAD';
  // Any header may hold a secret, so another origin gets none of them.
  if (url.origin !== hop.url.origin) return onlyReads ? { url, method, headers: {}, signal } : undefined;
  return onlyReads || status === 307 || status === 308 ? { url, method, headers, body, signal } : undefined;
}
