import { finishCall } from '../calls/finish.ts';
import type { GateTool } from '../definition.ts';
import { builtInTool } from './built-in.ts';

export const GIVE_UP: GateTool = builtInTool(
  {
    name: 'give_up',
    description: 'End the task, if no permitted way to do it is left.',
    schema: { type: 'object', properties: { reason: { type: 'string' } }, required: [] },
  },
  (draft, call) => finishCall(draft, call, { outcome: 'ok', result: 'Noted.' }),
);
