import { stringifyJson, type JsonObject, type UserPart } from '@keelson/contracts';
import { READ_FILE } from '../built-ins/read-file.ts';
import { modelNamed, type Definition, type PricedModel, type ToolOffer, type Toolset } from '../definition.ts';
import { digest } from '../digest.ts';
import type { RunState } from '../state.ts';
import { itemsOf } from '../trail.ts';
import { NO_EXTRA_TOOLS, unsentMessages, type Message } from './state.ts';

/** What a model is asked, in no provider's form. */
export interface ModelRequest {
  system: string;
  messages: readonly Message[];
  tools: readonly ToolOffer[];
  outputSchema: JsonObject | undefined;
  maxOutputTokens: number;
}

/** Changes whenever the same log would give another request. */
const REQUEST_VERSION = 1;

/** For what providers add in order to explain tools, beyond the slack in counting a token for every byte. */
const TOOL_PROMPT_TOKENS = 256;

/** A file's tokens do not follow its bytes: a small PDF can be many pages, and a large photo is scaled down. */
const FILE_TOKENS = { least: 5000, image: 50_000, document: 200_000 };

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
  const request = {
    system: definition.agent.directives,
    messages: itemsOf(state.conversation.sent).map((message) => readableBy(model.origin, message)),
    tools: definition.toolset(state.conversation.extraTools).offers,
    outputSchema: definition.agent.output,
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

function boundOfSent({ conversation }: RunState, definition: Definition, toolset: Toolset, model: string): number {
  const { preamble, offers } = toolset;
  const isSame = conversation.size?.model === model && toolset === definition.toolset(conversation.extraTools);
  if (isSame && conversation.size) return conversation.size.tokens;
  const sent = itemsOf(conversation.sent);
  return preamble.bytes + (offers.length > 0 ? TOOL_PROMPT_TOKENS : 0) + tokenBound(sent, stringifyJson(sent));
}

export interface NextRequest {
  /** An upper bound: no token is shorter than a byte. */
  inputTokens: number;
  extraTools: string[] | undefined;
  hash: (maxOutputTokens: number) => string;
}

/** Sizes and hashes the next request from what it adds to the last one. */
export function measureNextRequest(state: RunState, definition: Definition, model: PricedModel): NextRequest {
  const added = unsentMessages(state);
  const serialised = stringifyJson(added);
  const { name, contextWindow = Infinity } = model.resource;
  const extraTools = state.conversation.files.size > 0 ? [READ_FILE.offer.name] : undefined;
  const toolset = definition.toolset(extraTools ?? NO_EXTRA_TOOLS);
  const chain = `${REQUEST_VERSION} ${state.conversation.requestHash} ${toolset.preamble.digest} ${model.origin}`;
  return {
    inputTokens: Math.min(boundOfSent(state, definition, toolset, name) + tokenBound(added, serialised), contextWindow),
    extraTools,
    hash: (maxOutputTokens) => digest(`${chain} ${maxOutputTokens} ${serialised}`),
  };
}
