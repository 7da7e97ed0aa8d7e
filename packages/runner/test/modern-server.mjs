// An MCP server that refuses the handshake of the revisions before 2026-07-28.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

function build() {
  const server = new McpServer({ name: 'modern', version: '1' });
  server.registerTool('greet', {}, () => ({ content: [{ type: 'text', text: 'Hello' }] }));
  return server;
}

serveStdio(build, { legacy: 'reject' });
