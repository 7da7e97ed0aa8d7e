import type { Egress } from '@keelson/egress';
import type { FileStore } from '../files/file-store.ts';
import type { McpTransport } from './mcp-transport.ts';

export type { McpTransport };
export type { Listing } from './session.ts';

/** The SDK takes a while to load, and many processes never meet an MCP server. */
export async function loadMcpTransport(egress: Egress, files: FileStore): Promise<McpTransport> {
  const loaded = await import('./mcp-transport.ts');
  return new loaded.McpTransport(egress, files);
}
