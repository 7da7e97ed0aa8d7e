import { messageOf, parseJson, stringifyJson, type McpServerResource } from '@keelson/contracts';
import type { TenantTables } from '@keelson/store';
import type { Listing } from '@keelson/tools';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';

export type Answer = { listing: Listing; error?: undefined } | { listing?: undefined; error: string };

/** After a failure, `listing` is from the last check that worked. */
export interface LastCheck {
  at?: Date;
  listing?: Listing;
  error?: string;
}

export async function askServer(runtime: Runtime, current: Configuration, server: McpServerResource): Promise<Answer> {
  const transport = await runtime.mcp();
  return transport.list(server, current).then(
    (listing) => ({ listing }),
    (error: unknown) => ({ error: messageOf(error) }),
  );
}

export async function readLastCheck(
  tables: TenantTables,
  tenantId: string,
  { name, url }: McpServerResource,
): Promise<LastCheck> {
  const row = await tables.mcpListing.findFirst({ where: { tenantId, server: name, url: stringifyJson(url) } });
  if (!row) return {};
  const [listing, error] = [row.listing, row.error].map((text) => (text === null ? undefined : parseJson(text)));
  return { at: row.checkedAt, listing, error } as LastCheck;
}

export async function keepAnswer(
  tables: TenantTables,
  tenantId: string,
  server: McpServerResource,
  answer: Answer,
): Promise<void> {
  const listing = answer.listing ?? (await readLastCheck(tables, tenantId, server)).listing;
  const key = { tenantId, server: server.name };
  const check = {
    url: stringifyJson(server.url),
    listing: listing ? stringifyJson(listing) : null,
    error: answer.error === undefined ? null : stringifyJson(answer.error),
    checkedAt: new Date(),
  };
  await tables.mcpListing.upsert({ where: { tenantId_server: key }, create: { ...key, ...check }, update: check });
}

export async function forgetListing(tables: TenantTables, tenantId: string, server: string): Promise<void> {
  await tables.mcpListing.deleteMany({ where: { tenantId, server } });
}
