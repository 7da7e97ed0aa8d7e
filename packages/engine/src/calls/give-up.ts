import { ArgumentReader } from '@keelson/policy';
import type { GateTool } from '../definition.ts';

const name = 'give_up';
const schema = { type: 'object', properties: { reason: { type: 'string' } }, required: [] };

let reader: ArgumentReader | undefined;

export const GIVE_UP: GateTool = {
  traits: { name, effect: 'read', labels: [], builtIn: true },
  offer: { name, description: 'End the task, if no permitted way to do it is left.', schema },
  reader: () => (reader ??= new ArgumentReader(schema)),
};
