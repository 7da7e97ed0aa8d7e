import { z } from 'zod';
import { CAPS } from './caps.ts';
import { stringifyJson } from './json.ts';
import type { ToolResource } from './resources/tool/tool.ts';
import { json, jsonObject } from './values.ts';

const hints = z.object({
  readOnlyHint: z.boolean().optional(),
  destructiveHint: z.boolean().optional(),
  idempotentHint: z.boolean().optional(),
  openWorldHint: z.boolean().optional(),
});

/** What an MCP server says of a tool, as far as a model or the gate depends on it. Parsing drops the rest. */
export const mcpDefinition = z.object({
  name: z.string(),
  description: z.string().optional(),
  inputSchema: jsonObject,
  outputSchema: jsonObject.optional(),
  annotations: hints.optional(),
});
export type McpDefinition = z.infer<typeof mcpDefinition>;

const contentBlock = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.enum(['image', 'audio']), data: z.string(), mimeType: z.string() }),
  z.object({
    type: z.literal('resource_link'),
    uri: z.string(),
    name: z.string(),
    description: z.string().optional(),
  }),
  z.object({
    type: z.literal('resource'),
    resource: z.object({
      uri: z.string(),
      mimeType: z.string().optional(),
      text: z.string().optional(),
      blob: z.string().optional(),
    }),
  }),
]);

/** The answer to `tools/call`. */
export const mcpResult = z.object({
  content: z.array(contentBlock).default([]),
  structuredContent: json.optional(),
  isError: z.boolean().default(false),
});
export type McpResult = z.infer<typeof mcpResult>;

/** Content of a result that is not text. */
export interface McpBinary {
  mediaType: string;
  base64: string;
  uri?: string;
}

/** MCP lets a name have any characters. Those that Keelson's names lack become `_`. */
export const nameOfMcpTool = (tool: string, prefix = ''): string =>
  (prefix + tool).replace(/^\W|[^\w.:-]/g, '_').slice(0, CAPS.nameLength);

function traitsOf(given: z.infer<typeof hints> = {}): Pick<ToolResource, 'effect' | 'labels'> {
  const { readOnlyHint, idempotentHint, destructiveHint, openWorldHint } = given;
  const labels = openWorldHint === false ? ['internal'] : [];
  if (readOnlyHint) return { effect: 'read', labels };
  return {
    effect: idempotentHint ? 'idempotent' : 'write',
    labels: destructiveHint ? [...labels, 'irreversible'] : labels,
  };
}

/** The fields of a Tool that follow from a definition. Unless its annotations are trusted, it is a `write`. */
export function toolOfMcp(
  { name, description = '', inputSchema, outputSchema, annotations }: McpDefinition,
  { prefix, trustAnnotations = false }: { prefix?: string; trustAnnotations?: boolean } = {},
): Pick<ToolResource, 'name' | 'description' | 'input' | 'output' | 'effect' | 'labels'> {
  return {
    name: nameOfMcpTool(name, prefix),
    description,
    input: inputSchema,
    ...(outputSchema && { output: outputSchema }),
    ...traitsOf(trustAnnotations ? annotations : undefined),
  };
}

function binaryOf(block: z.infer<typeof contentBlock>): McpBinary | undefined {
  if (block.type === 'image' || block.type === 'audio') return { mediaType: block.mimeType, base64: block.data };
  if (block.type !== 'resource' || block.resource.blob === undefined) return undefined;
  const { uri, mimeType = 'application/octet-stream', blob } = block.resource;
  return { mediaType: mimeType, base64: blob, uri };
}

export const binariesOfMcp = ({ content }: McpResult): McpBinary[] => content.flatMap((block) => binaryOf(block) ?? []);

function describeBinary({ mediaType, base64, uri }: McpBinary): string {
  const bytes = Math.floor((base64.length * 3) / 4) - (/=*$/.exec(base64.slice(-2))?.[0].length ?? 0);
  const facts = [uri, mediaType, `${bytes} bytes`].filter(Boolean);
  return `[binary content (${facts.join(', ')}), which cannot be shown as text]`;
}

function textOfBlock(block: z.infer<typeof contentBlock>): string {
  if (block.type === 'text') return block.text;
  if (block.type === 'resource_link') {
    return [`[link ${block.uri}] ${block.name}`, block.description].filter(Boolean).join(': ');
  }
  const binary = binaryOf(block);
  if (binary) return describeBinary(binary);
  return block.type === 'resource' ? `[resource ${block.resource.uri}]\n${block.resource.text ?? ''}` : '';
}

/** What a model reads of a result. An output schema is about the structured content, so that is then the result. */
export function textOfMcp({ content, structuredContent, isError }: McpResult, hasOutputSchema: boolean): string {
  const isStructured = structuredContent !== undefined && ((hasOutputSchema && !isError) || content.length === 0);
  return isStructured ? stringifyJson(structuredContent) : content.map(textOfBlock).join('\n');
}

const REFUSALS = new Set([-32_700, -32_600, -32_601, -32_602, -32_020, -32_021, -32_022, -32_042]);

/** Whether an error's code says that the request was not carried out. Any other may come from half a run. */
export const isMcpRefusal = (code: number): boolean => REFUSALS.has(code);
