import type { GateTool } from '../definition.ts';
import { ASK_HUMAN } from './ask-human.ts';
import { GIVE_UP } from './give-up.ts';

/** By name. An agent gets one by listing it; `give_up` comes with any other tool. */
export const BUILT_IN_TOOLS: ReadonlyMap<string, GateTool> = new Map(
  [GIVE_UP, ASK_HUMAN].map((tool) => [tool.traits.name, tool]),
);
