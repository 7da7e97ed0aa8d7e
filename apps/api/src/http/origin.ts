import { Problem } from '@keelson/contracts';
import type { Settings } from '@keelson/runtime';
import type { FastifyRequest } from 'fastify';

/** Refuses what another site's page has made a browser send. A request that names no site is not from such a page. */
export function requireOwnOrigin({ headers }: FastifyRequest, { publicUrl }: Settings): void {
  const { origin, host, 'sec-fetch-site': site } = headers;
  const own = [publicUrl && new URL(publicUrl).origin, `https://${host}`];
  if (!publicUrl?.startsWith('https:')) own.push(`http://${host}`);
  const isOwn = site === undefined ? origin === undefined || own.includes(origin) : site === 'same-origin';
  if (!isOwn)
    throw new Problem('forbidden', 'This request comes from another site, or KEELSON_PUBLIC_URL is not this one');
}
