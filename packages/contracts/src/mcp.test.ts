import { describe, expect, it } from 'vitest';
import { binariesOfMcp, mcpDefinition, mcpResult, textOfMcp, toolOfMcp } from './mcp.ts';
import { name } from './values.ts';

const define = (fields = {}) => mcpDefinition.parse({ name: 'find', inputSchema: { type: 'object' }, ...fields });

describe('an MCP definition as a tool', () => {
  it.each([
    [{ readOnlyHint: true, destructiveHint: true }, 'read', []],
    [{ idempotentHint: true, openWorldHint: false }, 'idempotent', ['internal']],
    [{ destructiveHint: true }, 'write', ['irreversible']],
    [undefined, 'write', []],
  ])('heeds %j only when it is trusted', (annotations, effect, labels) => {
    expect(toolOfMcp(define({ annotations }), { trustAnnotations: true })).toMatchObject({ effect, labels });
    expect(toolOfMcp(define({ annotations }))).toMatchObject({ effect: 'write', labels: [] });
  });

  it.each(['files/read', '-x', 'résumé 📄', 'a'.repeat(500)])('makes a valid name of %s', (given) => {
    expect(name.safeParse(toolOfMcp(define({ name: given })).name).success).toBe(true);
  });
});

describe('an MCP result as text', () => {
  const both = { content: [{ type: 'text', text: 'Mild' }], structuredContent: { id: 9007199254740993n } };

  it('is the structured content where a schema describes it, or nothing else came', () => {
    expect(textOfMcp(mcpResult.parse(both), true)).toBe('{"id":9007199254740993}');
    expect(textOfMcp(mcpResult.parse({ structuredContent: [1] }), false)).toBe('[1]');
    expect(textOfMcp(mcpResult.parse(both), false)).toBe('Mild');
    expect(textOfMcp(mcpResult.parse({ ...both, isError: true }), true)).toBe('Mild');
  });

  it('describes binary content, and hands it over apart', () => {
    const result = mcpResult.parse({
      content: [
        { type: 'image', data: 'AAECAw==', mimeType: 'image/png' },
        { type: 'resource', resource: { uri: 'file:///a.txt', text: 'Hello' } },
        { type: 'resource_link', uri: 'file:///b.txt', name: 'b' },
      ],
    });
    expect(textOfMcp(result, false).split('\n')).toEqual([
      '[binary content (image/png, 4 bytes), which cannot be shown as text]',
      '[resource file:///a.txt]',
      'Hello',
      '[link file:///b.txt] b',
    ]);
    expect(binariesOfMcp(result)).toEqual([{ mediaType: 'image/png', base64: 'AAECAw==' }]);
  });
});
