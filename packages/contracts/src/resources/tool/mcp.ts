import { z } from 'zod';
import { mcpDefinition } from '../../mcp.ts';
import { strict } from '../../problem.ts';
import { name } from '../../values.ts';
import { httpUrl } from '../secret.ts';

export const mcpToolName = z.string().min(1).max(1000);

export const mcpTarget = strict({
  server: name,
  url: httpUrl,
  tool: mcpToolName,
  pinned: mcpDefinition.describe('A call leaves only while the server still defines the tool like this'),
}).describe('Set by Keelson, on the tools that it takes from an McpServer');
