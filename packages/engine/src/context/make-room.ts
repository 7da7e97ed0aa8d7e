import type { Message } from '../conversation/message.ts';
import { unsentMessages } from '../conversation/unsent.ts';
import { toolsetOf, type Definition, type PricedModel } from '../definition.ts';
import type { Draft } from '../draft.ts';
import type { RunState } from '../state.ts';
import { itemsOf } from '../trail.ts';
import { NO_TURN, pinnedIn, SHORTEST_STUBBED, stubbed } from './compacted.ts';
import { lengthOf, sum, USUAL_DENSITY } from './size.ts';

const DEFAULT_TARGET = 0.6;

/** Sizes are estimates, so some of the window stays free. */
const SAFE_SHARE = 0.9;
const MOST_OVERFLOWS = 5;

/** For the messages, in characters. Past `target` the context is compacted, and past `most` it may be refused. */
interface Room {
  used: number;
  target: number;
  most: number;
}

/** How many messages from the start a step takes, and what it saves. */
interface Step {
  count: number;
  saved: number;
}

function roomOf(state: RunState, definition: Definition, { window, resource }: PricedModel): Room {
  const { mix, density, ceiling, loaded } = state.context;
  const fixed = sum(toolsetOf(state, definition, loaded).preamble.mix);
  const most = Math.min(Math.max(window - resource.maxOutputTokens, window / 2) * SAFE_SHARE, ceiling);
  const target = Math.min(definition.agent.context?.targetTokens ?? window * DEFAULT_TARGET, most * SAFE_SHARE);
  // No provider has counted these yet, and they may be denser than what came before.
  const unsent = sum(unsentMessages(state).map(lengthOf)) * Math.max(1, USUAL_DENSITY / density);
  const forMessages = (tokens: number): number => Math.max(tokens / density - fixed, tokens / density / 10);
  return {
    used: sum(mix) + unsent,
    target: forMessages(target),
    most: forMessages(most),
  };
}

/** The model's latest calls, their results and what follows, forced calls too, have not been read, and so stay. */
function unreadFrom(messages: readonly Message[]): number {
  const isForced = (message: Message | undefined): boolean => message?.role === 'tool' && message.forced === true;
  const last = messages.findLastIndex(({ role }, index) => role === 'assistant' && !isForced(messages[index + 1]));
  return messages[last + 1]?.role === 'tool' ? last : last + 1;
}

function stubsFor(messages: readonly Message[], wanted: number): Step {
  const step = { count: 0, saved: 0 };
  for (const [index, message] of messages.slice(0, unreadFrom(messages)).entries()) {
    const saved = lengthOf(message) - lengthOf(stubbed(message));
    if (saved > 0 && step.saved < wanted) Object.assign(step, { count: index + 1, saved: step.saved + saved });
  }
  return step;
}

/** It never parts calls from their results. */
function foldFor(messages: readonly Message[], kept: number): Step {
  let count = unreadFrom(messages);
  for (let index = count, length = sum(messages.slice(count).map(lengthOf)); index-- > 0;) {
    const message = messages[index] as Message;
    length += lengthOf(message);
    if (length > kept) break;
    if (message.role !== 'tool') count = index;
  }
  const pinned = pinnedIn(messages);
  const gone = messages.slice(0, count).filter((message) => message.turn !== NO_TURN && !pinned.has(message));
  return { count, saved: sum(gone.map(lengthOf)) };
}

/** The length at which the longest of the unread results must be cut, in order to save this much. */
function clipFor(messages: readonly Message[], excess: number): number | undefined {
  const results = messages
    .slice(unreadFrom(messages))
    .flatMap((message) => (message.role === 'tool' ? message.results : []));
  const lengths = results.map(({ text }) => text.length).toSorted((one, other) => one - other);
  let left = sum(lengths) - excess;
  for (const [index, length] of lengths.entries()) {
    const share = Math.max(SHORTEST_STUBBED, Math.floor(left / (lengths.length - index)) - SHORTEST_STUBBED);
    if (length > share + SHORTEST_STUBBED) return share;
    left -= length;
  }
  return undefined;
}

/** Whether a request that was refused as too long could be made shorter. */
export function canShrink({ context }: RunState): boolean {
  const messages = itemsOf(context.messages);
  const hasSlack =
    stubsFor(messages, 1).saved + foldFor(messages, 0).saved > 0 || clipFor(messages, Infinity) !== undefined;
  return hasSlack && context.overflows < MOST_OVERFLOWS;
}

/**
 * Compacts a context that has outgrown its target, to about half of that: stubs first, and whole turns only if those
 * do not suffice. Tells whether the model must first be asked for a summary of them.
 */
export function makeRoom(draft: Draft, definition: Definition, model: PricedModel): boolean {
  const { state } = draft;
  const { context } = state;
  const { used, target, most } = roomOf(state, definition, model);
  const aim = context.taskHasEnded ? target / 2 : target;
  if (used <= aim && !context.triedSummary) return false;

  const isBootstrap = definition.agent.context?.compaction === 'bootstrap';
  const messages = [...itemsOf(context.messages), ...unsentMessages(state)];
  const stubs = stubsFor(messages, isBootstrap ? 0 : used - aim / 2);
  const left = used - stubs.saved;
  const fold = foldFor(
    messages.map((message, index) => (index < stubs.count ? stubbed(message) : message)),
    isBootstrap ? 0 : target / 4,
  );
  const isWorthIt = fold.saved > target / 4 && context.folds.inTurn !== state.spending.run.turns;
  const isNeeded = left > (isBootstrap ? aim : 0.75 * target) && (isWorthIt || left > most);
  // A summary is used at once: later it would lack the turns in between.
  const folds = fold.saved > 0 && (isNeeded || context.triedSummary);
  const asks = folds && !isBootstrap && !context.triedSummary && left <= most;
  // As the context is now, it is in the provider's cache, and has the most to tell.
  if (asks && used <= most) return true;

  const folded = folds && !asks ? fold : { count: 0, saved: 0 };
  const resultLength = left - folded.saved > most ? clipFor(messages, left - folded.saved - target) : undefined;
  const savesEnough = stubs.saved > (used > most ? 0 : aim / 10);
  if (savesEnough || folded.count > 0 || resultLength !== undefined) {
    draft.add('context.compacted', {
      cause: context.overflows > 0 ? 'too_long' : context.taskHasEnded && used <= target ? 'task' : 'size',
      stubbed: stubs.count,
      folded: folded.count,
      summaryLength: Math.floor(target / 5),
      resultLength,
      tokensBefore: Math.round(used * context.density),
    });
  }
  return asks;
}
