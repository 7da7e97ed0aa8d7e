import type { GateTool } from '../definition.ts';
import { ASK_HUMAN } from './ask-human.ts';
import { DESCRIBE_TOOL } from './describe-tool.ts';
import { GIVE_UP } from './give-up.ts';
import { READ_FILE } from './read-file.ts';

/** By name. An agent gets `ask_human` by listing it, and the others when it has a use for them. */
export const BUILT_IN_TOOLS: ReadonlyMap<string, GateTool> = new Map(
  [GIVE_UP, ASK_HUMAN, DESCRIBE_TOOL, READ_FILE].map((tool) => [tool.traits.name, tool]),
);
