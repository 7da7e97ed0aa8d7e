import { CAPS, type AgentResource } from '@keelson/contracts';
import type { Equipment, GateTool } from '../definition.ts';
import { servedTool } from './built-in.ts';

const sentence = { type: 'string', pattern: String.raw`\S`, maxLength: CAPS.memoryLength };

const RECALL = servedTool({
  name: 'recall',
  description: 'Search your long-term memory. Without a query, get its newest entries.',
  schema: { type: 'object', properties: { query: { type: 'string', maxLength: CAPS.memoryLength } } },
});

export const REMEMBER: GateTool = servedTool(
  {
    name: 'remember',
    description: 'Keep one fact for later conversations.',
    schema: {
      type: 'object',
      properties: {
        text: { ...sentence, description: 'It must make sense by itself' },
        evidence: { ...sentence, description: 'Who said it or where you read it, with the words' },
        days: { type: 'number', exclusiveMinimum: 0, description: 'If it holds only for a time' },
        replaces: { type: 'string', description: 'The id of an entry that this one outdates' },
      },
      required: ['text', 'evidence'],
    },
  },
  'idempotent',
);

export const MEMORY_TOOLS: readonly GateTool[] = [RECALL, REMEMBER];

export function memoryEquipment({ memory }: AgentResource): Equipment {
  if (!memory) return {};
  return {
    builtIns: (memory.readOnly ? [RECALL] : MEMORY_TOOLS).map(({ traits }) => traits.name),
    forced: memory.atStart > 0 ? [{ tool: RECALL.traits.name, when: 'start' }] : [],
  };
}
