export { McpServers as default } from '@/mcp/servers.tsx';
