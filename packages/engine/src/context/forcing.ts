import { stringifyJson, type EventData, type ForcedCall, type RunEvent } from '@keelson/contracts';
import { followUpCall } from '../calls/state.ts';
import { textOf } from '../conversation/message.ts';
import { toolsetOf, type Definition } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { linkArguments } from '../effects/follow-up.ts';
import type { RunState } from '../state.ts';
import type { GateWorld } from '../world.ts';

/** Where a run stood when one of its forced calls was last due. */
interface Mark {
  at: number;
  turns: number;
  messages: number;
  folds: number;
}

export interface Forcing {
  /** By position among the agent's forced calls. */
  readonly marks: Readonly<Record<number, Mark>>;
  readonly messages: number;
  /** The trusted messages that the model has not answered. An outsider's text must not set off a call. */
  readonly unanswered: readonly string[];
  /** The tool that the model has yet to call. */
  readonly choice: string | undefined;
  /** The turn in which it last made such a call. */
  readonly obeyedIn: number;
}

export const NOTHING_FORCED: Forcing = { marks: {}, messages: 0, unanswered: [], choice: undefined, obeyedIn: -1 };

const markOf = ({ forcing, spending, context }: RunState, at: number): Mark => ({
  at,
  turns: spending.run.turns,
  messages: forcing.messages,
  folds: context.folds.count,
});

export function evolveForcing(state: RunState, event: RunEvent): Forcing {
  const { forcing } = state;
  switch (event.type) {
    case 'invocation.started':
      return { ...forcing, choice: undefined };
    case 'message.received': {
      const { content, provenance, toolChoice: choice = forcing.choice } = event.data;
      const unanswered = provenance.trusted ? [...forcing.unanswered, textOf(content)] : forcing.unanswered;
      return { ...forcing, messages: forcing.messages + 1, unanswered, choice };
    }
    case 'calls.forced': {
      const { entries, choice = forcing.choice } = event.data;
      const marks = Object.fromEntries(entries.map((index) => [index, markOf(state, event.at)]));
      return { ...forcing, marks: { ...forcing.marks, ...marks }, choice };
    }
    case 'model.requested': {
      const isRead = forcing.unanswered.length > 0 && !event.data.summary;
      return isRead ? { ...forcing, unanswered: [] } : forcing;
    }
    case 'tool.proposed':
      return event.data.tool === forcing.choice && event.data.proposer === 'model'
        ? { ...forcing, choice: undefined, obeyedIn: state.spending.run.turns }
        : forcing;
    default:
      return forcing;
  }
}

/** The name under which the tool that the model must call is offered. */
export function choiceOf(state: RunState, definition: Definition): string | undefined {
  const { choice } = state.forcing;
  const name = choice && definition.toolNamed(choice)?.offer.name;
  return name && toolsetOf(state, definition).tools.has(name) ? name : undefined;
}

const isMentioned = (word: string, text: string): boolean =>
  Array.from(text.matchAll(/(?<![\w@.])@(\w(?:[\w.:-]*\w)?)/g)).some(
    ([, found]) => found?.toLowerCase() === word.toLowerCase(),
  );

function isDue(entry: ForcedCall, last: Mark | undefined, now: Mark, forcing: Forcing, isRead: boolean): boolean {
  const { unanswered, obeyedIn } = forcing;
  const { when, tool, mention = tool, turns = Infinity, seconds = Infinity } = entry;
  // A fold takes away what was read, but it does not undo a write.
  if (when === 'start') return !last || (isRead && last.folds !== now.folds);
  if (when === 'message') return last?.messages !== now.messages;
  if (when === 'mention')
    return last?.messages !== now.messages && unanswered.some((text) => isMentioned(mention, text));
  if (!last || last.turns === now.turns) return !last;
  // A model that had to call a tool in every turn could never answer.
  if (entry.byModel && obeyedIn === now.turns) return false;
  return when === 'turn' || now.turns - last.turns >= turns || now.at - last.at >= seconds * 1000;
}

function callOf(
  draft: Draft,
  { tool, args = {} }: ForcedCall,
  world: GateWorld,
): EventData<'calls.forced'>['calls'][number] {
  const { state } = draft;
  const message = state.forcing.unanswered.at(-1) ?? '';
  const made = linkArguments(draft, followUpCall(state, '', tool, undefined), { tool, args }, world, { message });
  const name = world.definition.toolNamed(tool)?.offer.name ?? tool;
  return made.ok ? { name, arguments: stringifyJson(made.value) } : { name, arguments: '{}', fault: made.error };
}

/** Proposes the forced calls that are due before the next turn, and tells whether there were any. */
export function forceCalls(draft: Draft, world: GateWorld): boolean {
  const { state, now } = draft;
  const { forced, agent } = world.definition;
  if (forced.length === 0) return false;
  const { tools: narrowed = agent.tools } = state.lifecycle.run;
  const isRead = ({ tool }: ForcedCall): boolean => world.definition.toolNamed(tool)?.traits.effect === 'read';
  const due = [...forced.entries()].filter(
    ([index, entry]) =>
      (narrowed.includes(entry.tool) || !agent.tools.includes(entry.tool)) &&
      isDue(entry, state.forcing.marks[index], markOf(state, now), state.forcing, isRead(entry)),
  );
  const own = due.filter(([, { byModel }]) => !byModel);
  const chosen = state.forcing.choice === undefined ? due.find(([, { byModel }]) => byModel) : undefined;
  if (own.length === 0 && !chosen) return false;
  draft.add('calls.forced', {
    entries: [...own, ...(chosen ? [chosen] : [])].map(([index]) => index),
    calls: own.map(([, entry]) => callOf(draft, entry, world)),
    choice: chosen?.[1].tool,
  });
  return own.length > 0;
}
