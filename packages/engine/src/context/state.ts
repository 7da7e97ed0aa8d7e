import type { EventData, RunEvent } from '@keelson/contracts';
import { READ_FILE } from '../built-ins/read-file.ts';
import { textOf, type Message } from '../conversation/message.ts';
import { takesIn, unsentMessages } from '../conversation/unsent.ts';
import { inputTokensOf } from '../spending/price.ts';
import type { RunState } from '../state.ts';
import { extend, itemsOf, type Trail } from '../trail.ts';
import { compacted } from './compacted.ts';
import { NO_MIX, sum, USUAL_DENSITY, withMessages, type Mix } from './size.ts';

/** What the model sees: a view of the conversation, which only grows between two compactions. */
export interface Context {
  readonly messages: Trail<Message>;
  readonly mix: Mix;
  /** Those of the messages that no request has held. */
  readonly fresh: readonly Message[];
  readonly requestHash: string;
  /** At most how many tokens the latest request was to the model that got it. */
  readonly size: { model: string; tokens: number } | null;
  /** Tokens for a character, as the provider's last report had it. */
  readonly density: number;
  /** The tools that have joined the agent's own, and those of them that the latest request offered. */
  readonly loaded: readonly string[];
  readonly offered: readonly string[];
  /** The estimated tokens that the provider is taken to accept, once it has refused a request as too long. */
  readonly ceiling: number;
  /** Such refusals in this turn. */
  readonly overflows: number;
  readonly taskHasEnded: boolean;
  readonly summary: { text: string; trusted: boolean } | undefined;
  /** Whether one was asked for since the last fold. */
  readonly triedSummary: boolean;
  readonly compactions: number;
  readonly compactedAt: number;
  /** How often turns were folded away, up to which, and in which. */
  readonly folds: { count: number; through: number; inTurn: number };
  /** When the model last answered, or was last told the time. */
  readonly heardAt: number | undefined;
}

const NOTHING_LOADED: readonly string[] = [];

export const EMPTY_CONTEXT: Context = {
  messages: null,
  mix: NO_MIX,
  fresh: [],
  requestHash: '',
  size: null,
  density: USUAL_DENSITY,
  loaded: NOTHING_LOADED,
  offered: NOTHING_LOADED,
  ceiling: Infinity,
  overflows: 0,
  taskHasEnded: false,
  summary: undefined,
  triedSummary: false,
  compactions: 0,
  compactedAt: 0,
  folds: { count: 0, through: 0, inTurn: -1 },
  heardAt: undefined,
};

const AFTER_COMPACTION = ['read_history', 'inspect_self'];
const MOST_LOADED = 60;
const DENSITIES = { least: 1 / 8, most: 2 };
const SHRINK_AFTER_OVERFLOW = 0.7;

/** Keeps the order, so that a provider's cache holds as far as it can. Tools that were found long ago make way. */
function withLoaded(context: Context, names: readonly string[]): Context {
  if (names.every((name) => context.loaded.includes(name))) return context;
  const all = [...new Set([...context.loaded, ...names])];
  const stays = (name: string, index: number): boolean =>
    index >= all.length - MOST_LOADED ||
    names.includes(name) ||
    name === READ_FILE.offer.name ||
    AFTER_COMPACTION.includes(name);
  return { ...context, loaded: all.filter(stays) };
}

function takeIn(state: RunState): Context {
  const { context } = state;
  const added = unsentMessages(state);
  const fresh = [...context.fresh, ...added];
  return { ...context, messages: extend(context.messages, added), mix: withMessages(context.mix, added), fresh };
}

function afterRequest(context: Context, data: EventData<'model.requested'>): Context {
  const { model, hash, inputTokens, summary } = data;
  const taskHasEnded = context.taskHasEnded && summary === true;
  const size = { model, tokens: inputTokens };
  return { ...context, fresh: [], requestHash: hash, size, offered: context.loaded, taskHasEnded };
}

function afterCompaction(state: RunState, context: Context, plan: EventData<'context.compacted'>): Context {
  const before = itemsOf(context.messages);
  const through = Math.max(context.folds.through, before[plan.folded - 1]?.turn ?? 0);
  const messages = compacted(state, before, plan, through);
  const folds = { count: context.folds.count + 1, through, inTurn: state.spending.run.turns };
  return {
    ...withLoaded(context, AFTER_COMPACTION),
    ...(plan.folded > 0 && { folds, triedSummary: false }),
    messages: extend(null, messages),
    mix: withMessages(NO_MIX, messages),
    fresh: messages,
    requestHash: '',
    size: null,
    taskHasEnded: false,
    compactions: context.compactions + 1,
  };
}

function afterResponse({ context, turn, conversation }: RunState, { at, data }: RunEvent<'model.responded'>): Context {
  const tokens = inputTokensOf(data.usage);
  const size = context.size && tokens > 0 ? { model: context.size.model, tokens } : context.size;
  if (data.summary) {
    const text = data.stop === 'refusal' ? '' : textOf(data.parts).trim();
    const summary = text ? { text, trusted: !conversation.taint.untrusted } : context.summary;
    return { ...context, size, summary, triedSummary: true };
  }
  const error = tokens > 0 && !data.estimated ? tokens / Math.max(1, sum(turn.attempt?.mix ?? [])) : 1;
  const density = Math.min(Math.max(context.density * error, DENSITIES.least), DENSITIES.most);
  return { ...context, size, density, overflows: 0, heardAt: at };
}

function afterFailure({ context, turn }: RunState, { code }: EventData<'model.failed'>): Context {
  if (code !== 'context_too_long') return context;
  const ceiling = sum(turn.attempt?.mix ?? []) * SHRINK_AFTER_OVERFLOW;
  return { ...context, ceiling, overflows: context.overflows + 1 };
}

export function evolveContext(state: RunState, event: RunEvent): Context {
  const context = takesIn(event) ? takeIn(state) : state.context;
  switch (event.type) {
    case 'invocation.started': {
      const isSame = event.data.revision === state.lifecycle.invocation.revision;
      return { ...context, ...(!isSame && { size: null, ceiling: Infinity }), taskHasEnded: context.messages !== null };
    }
    case 'invocation.repinned':
      return { ...context, size: null };
    case 'message.received': {
      const { files, toolChoice } = event.data;
      return withLoaded(
        context,
        [files && READ_FILE.offer.name, toolChoice].filter((name) => name !== undefined),
      );
    }
    case 'calls.forced':
      return withLoaded(context, event.data.choice === undefined ? [] : [event.data.choice]);
    case 'tool.finished': {
      const { files, loads = NOTHING_LOADED } = event.data;
      return withLoaded(context, files ? [READ_FILE.offer.name, ...loads] : loads);
    }
    case 'context.noted':
      return event.data.about === 'time' ? { ...context, heardAt: event.at } : context;
    case 'state.changed':
      return event.data.class === 'tasks' && event.data.value?.status === 'done'
        ? { ...context, taskHasEnded: true }
        : context;
    case 'model.requested':
      return afterRequest(context, event.data);
    case 'model.responded':
      return afterResponse(state, event);
    case 'model.failed': {
      const failed = afterFailure(state, event.data);
      return state.turn.attempt?.summary && !event.data.next ? { ...failed, triedSummary: true } : failed;
    }
    case 'context.compacted':
      return { ...afterCompaction(state, context, event.data), compactedAt: event.at };
    default:
      return context;
  }
}
