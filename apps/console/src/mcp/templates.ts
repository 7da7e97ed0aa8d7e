import type { Kind } from '@/resources/screen.ts';

export const MCP_TEMPLATES: Kind['templates'] = [
  {
    id: 'open',
    label: 'A server without credentials',
    text: `kind: McpServer
name: docs
url: https://mcp.example.com/mcp
tools: ["*"] # Or the names of those to take
`,
  },
  {
    id: 'token',
    label: 'A server that takes a token',
    text: `kind: McpServer
name: tracker
url: https://mcp.example.com/mcp
headers:
  Authorization: { secret: TRACKER_TOKEN, prefix: "Bearer " } # One of your secrets
tools: ["*"] # Or the names of those to take
`,
  },
  {
    id: 'oauth',
    label: 'A server with OAuth client credentials',
    text: `kind: McpServer
name: billing
url: https://mcp.example.com/mcp
oauth:
  issuer: https://auth.example.com
  clientId: keelson
  clientSecret: { secret: BILLING_CLIENT_SECRET } # One of your secrets
tools: ["*"] # Or the names of those to take
`,
  },
];
