import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { mcpDefinition } from '../mcp.ts';
import { strict } from '../problem.ts';
import { effectClass } from '../resources/tool/tool.ts';
import { instant } from '../values.ts';

const traits = { name: z.string(), effect: effectClass, labels: z.array(z.string()) };

export const mcpChange = z
  .object({
    id: z.string().describe('Names exactly this difference'),
    tool: z.string().describe("The server's name for it"),
    change: z.enum(['added', 'changed', 'removed']),
    before: mcpDefinition.nullable(),
    after: mcpDefinition.nullable(),
    becomes: z.object(traits).nullable().describe('The Tool, once this is accepted'),
    fault: z.string().nullable().describe('Why the definition cannot be a Tool'),
  })
  .meta({ id: 'McpChange' });
export type McpChange = z.infer<typeof mcpChange>;

export const mcpStatus = z
  .object({
    checkedAt: instant.nullable(),
    error: z.string().nullable().describe('Why the last check failed. The rest is then from the one before'),
    protocolVersion: z.string().nullable(),
    software: z.string().nullable().describe('The name and version that the server gives'),
    tools: z.array(z.object({ tool: z.string(), ...traits })).describe('Those that are pinned'),
    notTaken: z.array(z.string()).describe('What else the server offers'),
    changes: z.array(mcpChange).describe('Held until an admin accepts them'),
  })
  .meta({ id: 'McpStatus' });
export type McpStatus = z.infer<typeof mcpStatus>;

export const acceptChangesBody = strict({
  changes: z
    .array(z.string().max(CAPS.nameLength))
    .min(1)
    .max(2 * CAPS.toolsPerMcpServer)
    .describe('Their ids'),
});
export type AcceptChangesBody = z.infer<typeof acceptChangesBody>;
