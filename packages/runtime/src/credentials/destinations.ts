import type { Issue, ServiceResource, ToolResource } from '@keelson/contracts';
import type { Catalog } from '../resources/catalog.ts';

/** Why the service's tokens may not go with calls to the tool, if they may not. */
export function misdirection(tool: ToolResource, { name, origins, runners }: ServiceResource): string | undefined {
  if (tool.runner) return runners ? undefined : `The service "${name}" does not let its tokens go to runners`;
  const target = tool.http ?? tool.mcp;
  const origin = target && new URL(target.url).origin;
  if (origins.some((allowed) => new URL(allowed).origin === origin)) return undefined;
  return `The service "${name}" does not list ${origin ?? "the tool's address"} among its origins`;
}

/** Faults in how a tool uses a service. A change to either can cause one. */
export function checkCredential(tool: ToolResource, catalog: Catalog): Issue[] {
  const service = tool.credential === undefined ? undefined : catalog.find('Service', tool.credential);
  if (!service) return [];
  const isTaken = Object.keys(tool.http?.headers ?? {}).some((header) => header.toLowerCase() === 'authorization');
  const message = isTaken ? "The end user's token goes in the Authorization header" : misdirection(tool, service);
  return message === undefined ? [] : [{ path: isTaken ? 'http.headers' : 'credential', message }];
}
