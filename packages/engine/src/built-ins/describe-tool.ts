import { stringifyJson, suggestion } from '@keelson/contracts';
import { finishCall } from '../calls/finish.ts';
import { toolsetOf, type GateTool } from '../definition.ts';
import { builtInTool } from './built-in.ts';

function longDescriptionOf({ offer, resource }: GateTool): string {
  const examples = (resource?.examples ?? []).map(
    ({ args, note }) => `Example${note ? ` (${note})` : ''}: ${stringifyJson(args)}`,
  );
  return [offer.description, resource?.details, ...examples].filter(Boolean).join('\n\n');
}

export const DESCRIBE_TOOL: GateTool = builtInTool(
  {
    name: 'describe_tool',
    description: "Read a tool's full description and examples.",
    schema: { type: 'object', properties: { name: { type: 'string', maxLength: 200 } }, required: ['name'] },
  },
  (draft, call, definition) => {
    const { name } = call.args as { name: string };
    const { tools } = toolsetOf(draft.state, definition);
    const tool = tools.get(name);
    if (tool) finishCall(draft, call, { outcome: 'ok', result: longDescriptionOf(tool) });
    else
      finishCall(draft, call, {
        outcome: 'error',
        result: `There is no tool "${name}".${suggestion(name, [...tools.keys()])}`,
      });
  },
);
