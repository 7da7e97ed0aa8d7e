import type { LanguageModelV3Content, LanguageModelV3GenerateResult, LanguageModelV3ToolCall } from '@ai-sdk/provider';
import type { AssistantPart } from '@keelson/contracts';
import { keepReplay } from './replay.ts';

export type CallPart = Extract<AssistantPart, { type: 'call' }>;

export type Ending = Pick<LanguageModelV3GenerateResult, 'finishReason' | 'usage' | 'providerMetadata'>;

/** A whole response as the SDK read it, streamed or not. */
export interface Generation {
  parts: AssistantPart[];
  ending: Ending;
}

export function callPart({ toolCallId, toolName, input, providerMetadata }: LanguageModelV3ToolCall): CallPart {
  return keepReplay({ type: 'call', wireId: toolCallId, name: toolName, arguments: input }, providerMetadata);
}

function partsOf(content: LanguageModelV3Content): AssistantPart[] {
  if (content.type === 'tool-call') return content.providerExecuted ? [] : [callPart(content)];
  if (content.type !== 'text' && content.type !== 'reasoning') return [];
  return [keepReplay({ type: content.type, text: content.text }, content.providerMetadata)];
}

export function wholeGeneration(result: LanguageModelV3GenerateResult): Generation {
  return { parts: result.content.flatMap(partsOf), ending: result };
}
