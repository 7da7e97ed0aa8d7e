import type { GateTool } from '../definition.ts';
import { ASK_HUMAN } from './ask-human.ts';
import { CONTEXT_TOOLS } from './context-tools.ts';
import { DESCRIBE_TOOL } from './describe-tool.ts';
import { GIVE_UP } from './give-up.ts';
import { INSPECT_SELF } from './inspect-self.ts';
import { MEMORY_TOOLS } from './memory.ts';
import { READ_FILE } from './read-file.ts';
import { READ_HISTORY } from './read-history.ts';
import { SEARCH_TOOLS } from './search-tools.ts';
import { SKILL_TOOLS } from './skills.ts';
import { STATE_TOOLS } from './state-tools.ts';

/** Any run gets these once it has a use for them. */
export const AT_HAND: readonly GateTool[] = [READ_FILE, READ_HISTORY, INSPECT_SELF];

/** By name. An agent gets `ask_human` by listing it, and the others when it has a use for them. */
export const BUILT_IN_TOOLS: ReadonlyMap<string, GateTool> = new Map(
  [
    GIVE_UP,
    ASK_HUMAN,
    DESCRIBE_TOOL,
    SEARCH_TOOLS,
    ...CONTEXT_TOOLS,
    ...STATE_TOOLS,
    ...SKILL_TOOLS,
    ...MEMORY_TOOLS,
    ...AT_HAND,
  ].map((tool) => [tool.traits.name, tool]),
);
