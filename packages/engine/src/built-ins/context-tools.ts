import type { JsonObject } from '@keelson/contracts';
import type { GateTool } from '../definition.ts';
import { servedTool } from './built-in.ts';

const path = { type: 'string', minLength: 1, maxLength: 400 };
const prefix = { type: 'string', maxLength: 400, description: 'Only paths that begin so' };

const inContext = (properties: JsonObject = {}, required: string[] = []): JsonObject => ({
  type: 'object',
  properties: { context: { type: 'string' }, ...properties },
  required: ['context', ...required],
});

/** Its effect outlasts the run, so rules take it as they take a tenant's own tool: `*` covers it too. */
const underWildcards = (tool: GateTool): GateTool => ({ ...tool, traits: { ...tool.traits, builtIn: false } });

export const CONTEXT_TOOLS: readonly GateTool[] = [
  servedTool({
    name: 'context_open',
    description: 'Show all of a small context, or the outline of a large one.',
    schema: inContext(),
  }),
  servedTool({
    name: 'context_search',
    description: 'Find the passages of a context that best match a question or some words.',
    schema: inContext(
      {
        query: { type: 'string', minLength: 1, maxLength: 2000 },
        limit: { type: 'integer', minimum: 1, maximum: 20, default: 5 },
      },
      ['query'],
    ),
  }),
  servedTool({
    name: 'context_ls',
    description: 'List the documents of a context.',
    schema: inContext({ prefix, after: { ...path, description: 'The last path of the page before' } }),
  }),
  servedTool({
    name: 'context_grep',
    description: 'Find the lines of a context that match a regular expression (RE2), in any case.',
    schema: inContext({ pattern: { type: 'string', minLength: 1, maxLength: 1000 }, prefix }, ['pattern']),
  }),
  servedTool({
    name: 'context_cat',
    description: 'Read a document of a context, from a line on.',
    schema: inContext(
      {
        path,
        line: { type: 'integer', minimum: 1, maximum: 10_000_000, default: 1 },
        column: { type: 'integer', minimum: 1, maximum: 10_000_000, description: 'To go on in a long line' },
      },
      ['path'],
    ),
  }),
  underWildcards(
    servedTool(
      {
        name: 'context_write',
        description: 'Make a document in a writable context, or replace all of its text.',
        schema: inContext({ path, text: { type: 'string' } }, ['path', 'text']),
      },
      'idempotent',
    ),
  ),
];
