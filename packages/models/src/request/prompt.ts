import type { LanguageModelV3Message, LanguageModelV3Prompt, SharedV3ProviderOptions } from '@ai-sdk/provider';
import type { Message, ModelRequest } from '@keelson/engine';
import { memo } from '../memo.ts';
import type { Provider } from '../providers/provider.ts';
import { sdkMessage } from './messages.ts';
import { systemText } from './structured-output.ts';

const messageFor = memo((provider: Provider) => memo((message: Message) => sdkMessage(message, provider)));

/**
 * Marks the directives, which runs share, and the end, for the next turn to read. The end of the previous request is
 * marked too, because a provider looks back only so far and a turn can have many calls.
 */
function withCacheMarkers(prompt: LanguageModelV3Prompt, marker: SharedV3ProviderOptions): LanguageModelV3Prompt {
  const ends = [prompt.findLastIndex(({ role }) => role === 'assistant') - 1, prompt.length - 1];
  return prompt.map((message, index) =>
    message.role === 'system' || ends.includes(index) ? { ...message, providerOptions: marker } : message,
  );
}

export function systemMessage(request: ModelRequest, provider: Provider): LanguageModelV3Message | undefined {
  const content = systemText(request, provider);
  return content.trim() === '' ? undefined : { role: 'system', content };
}

export function promptOf(request: ModelRequest, provider: Provider): LanguageModelV3Prompt {
  const prompt = request.messages.map(messageFor(provider));
  const system = systemMessage(request, provider);
  if (system) prompt.unshift(system);
  return provider.cacheMarker ? withCacheMarkers(prompt, provider.cacheMarker) : prompt;
}
