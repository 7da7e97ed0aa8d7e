import { finishCall } from '../calls/finish.ts';
import { toolsetOf, type GateTool } from '../definition.ts';
import { builtInTool } from './built-in.ts';

const FOUND_AT_A_TIME = 5;

export const SEARCH_TOOLS: GateTool = builtInTool(
  {
    name: 'search_tools',
    description:
      'You have more tools than are shown. Find them by name or by what they do; those found can be called next.',
    schema: {
      type: 'object',
      properties: { query: { type: 'string', minLength: 1, maxLength: 500 } },
      required: ['query'],
    },
  },
  (draft, call, definition) => {
    const { query } = call.args as { query: string };
    const found = toolsetOf(draft.state, definition).hidden?.search(query).slice(0, FOUND_AT_A_TIME) ?? [];
    if (found.length === 0)
      return finishCall(draft, call, { outcome: 'empty', result: 'No tool matches. Try other words.' });
    const result = `You now have: ${found.map(({ offer }) => offer.name).join(', ')}`;
    finishCall(draft, call, { outcome: 'ok', result, loads: found.map(({ traits }) => traits.name) });
  },
);
