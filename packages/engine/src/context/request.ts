import { stringifyJson, type JsonObject, type UserPart } from '@keelson/contracts';
import { inOwnWords, type Message } from '../conversation/message.ts';
import { unsentMessages } from '../conversation/unsent.ts';
import { modelNamed, toolsetOf, type Definition, type PricedModel, type ToolOffer } from '../definition.ts';
import { digest } from '../digest.ts';
import type { RunState } from '../state.ts';
import { itemsOf } from '../trail.ts';
import { choiceOf } from './forcing.ts';
import { withMessages } from './size.ts';

/** What a model is asked, in no provider's form. */
export interface ModelRequest {
  system: string;
  messages: readonly Message[];
  tools: readonly ToolOffer[];
  /** The name of a tool that it must call. */
  toolChoice?: string;
  outputSchema: JsonObject | undefined;
  maxOutputTokens: number;
}

/** Changes whenever the same log would give another request. */
const REQUEST_VERSION = 1;

/** For what providers add in order to explain tools, beyond the slack in counting a token for every byte. */
const TOOL_PROMPT_TOKENS = 256;

/** A file's tokens do not follow its bytes: a small PDF can be many pages, and a large photo is scaled down. */
const FILE_TOKENS = { least: 5000, image: 50_000, document: 200_000 };

const ASK_FOR_SUMMARY = inOwnWords(
  '[compaction] Older turns are about to be taken out of your context. Call no tool now. Write the notes that you ' +
    'need in order to go on without them: what was asked, done and decided, the exact ids and figures that still ' +
    'matter, what was ruled out, and what remains. Keep what an earlier summary says, and say where each fact came from.',
  0,
);

/** Reasoning and signatures are meaningless, or an error, to any model but the one that made them. */
function readableBy(origin: string, message: Message): Message {
  if (message.role !== 'assistant' || message.origin === origin) return message;
  const parts = message.parts
    .filter((part) => part.type !== 'reasoning')
    .map((part) => ({ ...part, replay: undefined }));
  return { ...message, parts };
}

/** The request of the attempt that is in flight, and the model that it is for. */
export function currentRequest(state: RunState, definition: Definition): { model: PricedModel; request: ModelRequest } {
  const { attempt } = state.turn;
  if (!attempt) throw new Error('No model request is in flight');
  const model = modelNamed(definition, attempt.model);
  const { system, offers } = toolsetOf(state, definition);
  const messages = itemsOf(state.context.messages).map((message) => readableBy(model.origin, message));
  const request = {
    system,
    messages: attempt.summary ? [...messages, ASK_FOR_SUMMARY] : messages,
    tools: offers,
    toolChoice: attempt.summary ? undefined : choiceOf(state, definition),
    outputSchema: attempt.summary ? undefined : definition.agent.output,
    maxOutputTokens: attempt.maxOutputTokens,
  };
  return { model, request };
}

/** What a file adds to a bound that has counted its base64 as text. */
function fileCorrection(part: UserPart): number {
  if (part.type !== 'file') return 0;
  const most = part.mediaType === 'application/pdf' ? FILE_TOKENS.document : FILE_TOKENS.image;
  return Math.min(Math.max(part.data.length, FILE_TOKENS.least), most) - part.data.length;
}

function tokenBound(messages: readonly Message[], serialised: string): number {
  const parts = messages.flatMap((message) => (message.role === 'user' ? message.parts : []));
  return parts.reduce((tokens, part) => tokens + fileCorrection(part), Buffer.byteLength(serialised));
}

export interface NextRequest {
  /** An upper bound: no token is shorter than a byte. */
  inputTokens: number;
  mix: number[];
  hash: (maxOutputTokens: number) => string;
}

/** Sizes and hashes the next request from what it adds to the last one. */
export function measureNextRequest(
  state: RunState,
  definition: Definition,
  model: PricedModel,
  summary: boolean,
): NextRequest {
  const { context } = state;
  const unsent = [...unsentMessages(state), ...(summary ? [ASK_FOR_SUMMARY] : [])];
  const added = [...context.fresh, ...unsent];
  const serialised = stringifyJson(added);
  const { name, contextWindow = Infinity } = model.resource;
  const { preamble, offers } = toolsetOf(state, definition, context.loaded);
  const known = context.size?.model === name && context.loaded === context.offered ? context.size.tokens : undefined;
  const whole = (messages = [...itemsOf(context.messages), ...unsent]): number =>
    preamble.bytes + (offers.length > 0 ? TOOL_PROMPT_TOKENS : 0) + tokenBound(messages, stringifyJson(messages));
  const chain = `${REQUEST_VERSION} ${context.requestHash} ${preamble.digest} ${model.origin}`;
  return {
    inputTokens: Math.min(known === undefined ? whole() : known + tokenBound(added, serialised), contextWindow),
    mix: withMessages(context.mix, unsent).map((length, index) =>
      Math.round((length + (preamble.mix[index] ?? 0)) * context.density),
    ),
    hash: (maxOutputTokens) => digest(`${chain} ${maxOutputTokens} ${serialised}`),
  };
}
