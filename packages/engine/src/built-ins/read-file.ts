import type { GateTool } from '../definition.ts';
import { servedTool } from './built-in.ts';

export const READ_FILE: GateTool = servedTool({
  name: 'read_file',
  description: 'Read a page of a file or of a result that was cut, or search it.',
  schema: {
    type: 'object',
    properties: {
      id: { type: 'string' },
      offset: { type: 'integer', minimum: 0, default: 0, description: 'In bytes' },
      search: { type: 'string', minLength: 1, maxLength: 1000, description: 'Text to find, from the offset on' },
    },
    required: ['id'],
  },
});
