import type { JSONObject, LanguageModelV3Message, LanguageModelV3ToolResultPart } from '@ai-sdk/provider';
import { checkNesting, isJsonObject, type AssistantPart, type UserPart } from '@keelson/contracts';
import type { Message, Observation } from '@keelson/engine';
import { mask } from '../masking.ts';
import type { Provider } from '../providers/provider.ts';
import { wellFormed } from './well-formed.ts';

type PartOf<Role> = Exclude<Extract<LanguageModelV3Message, { role: Role }>['content'], string>[number];

/** Providers refuse a history in which a call's arguments are anything but an object. */
function argumentsOf(written: string, { argumentsAsText }: Provider): unknown {
  try {
    const masked = mask(written);
    const value: unknown = JSON.parse(masked);
    checkNesting(value);
    if (!isJsonObject(value)) return {};
    if (!argumentsAsText) return value;
    return /\\ud[89a-f]/i.test(masked) ? wellFormed(JSON.stringify(value)) : masked;
  } catch {
    return {};
  }
}

function userPart(part: UserPart, provider: Provider): PartOf<'user'> {
  return part.type === 'file' && provider.dropsFilenames ? { ...part, filename: undefined } : part;
}

function assistantPart(part: AssistantPart, provider: Provider): PartOf<'assistant'> {
  const providerOptions = part.replay && { [provider.replayKey]: part.replay as JSONObject };
  if (part.type !== 'call') return { type: part.type, text: part.text, providerOptions };
  const input = argumentsOf(part.arguments, provider);
  return { type: 'tool-call', toolCallId: part.wireId, toolName: part.name, input, providerOptions };
}

/** Providers refuse blank text, and reasoning that nothing follows. */
function sendable(parts: readonly AssistantPart[]): AssistantPart[] {
  const kept = parts.filter((part) => part.type !== 'text' || part.replay || part.text.trim() !== '');
  return kept.slice(0, kept.findLastIndex((part) => part.type !== 'reasoning') + 1);
}

function resultPart({ wireId, name, isError, text }: Observation): LanguageModelV3ToolResultPart {
  const output = { type: isError ? 'error-text' : 'text', value: text } as const;
  return { type: 'tool-result', toolCallId: wireId, toolName: name, output };
}

export function sdkMessage(message: Message, provider: Provider): LanguageModelV3Message {
  switch (message.role) {
    case 'user':
      return { role: 'user', content: message.parts.map((part) => userPart(part, provider)) };
    case 'assistant':
      return { role: 'assistant', content: sendable(message.parts).map((part) => assistantPart(part, provider)) };
    case 'tool':
      return { role: 'tool', content: message.results.map(resultPart) };
  }
}
