import type {
  LanguageModelV3CallOptions,
  LanguageModelV3FunctionTool,
  LanguageModelV3Prompt,
  SharedV3ProviderOptions,
} from '@ai-sdk/provider';
import type { ModelResource } from '@keelson/contracts';
import type { Message, ModelRequest, ToolOffer } from '@keelson/engine';
import { memo } from '../memo.ts';
import type { Provider } from '../providers/provider.ts';
import { sdkMessage } from './messages.ts';
import { portableSchema, toolSchema } from './schema.ts';
import { enforcedSchema, systemText } from './structured-output.ts';

const messageFor = memo((provider: Provider) => memo((message: Message) => sdkMessage(message, provider)));

const toolsFor = memo(({ strictTools: strict }: Provider) =>
  memo((offers: readonly ToolOffer[]) =>
    offers.map(({ name, description, schema }): LanguageModelV3FunctionTool => {
      return { type: 'function', name, description, inputSchema: toolSchema(schema), strict };
    }),
  ),
);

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

function promptOf(model: ModelResource, request: ModelRequest, provider: Provider): LanguageModelV3Prompt {
  const prompt = request.messages.map(messageFor(provider));
  const system = systemText(request, provider);
  if (system.trim() !== '') prompt.unshift({ role: 'system', content: system });
  return model.promptCache && provider.cacheMarker ? withCacheMarkers(prompt, provider.cacheMarker) : prompt;
}

export function callOptions(
  model: ModelResource,
  request: ModelRequest,
  provider: Provider,
): LanguageModelV3CallOptions {
  const schema = provider.writesSchemas ? undefined : enforcedSchema(request, provider);
  return {
    prompt: promptOf(model, request, provider),
    tools: provider.writesSchemas ? undefined : toolsFor(provider)(request.tools),
    responseFormat: schema && { type: 'json', schema: portableSchema(schema) },
    maxOutputTokens: request.maxOutputTokens,
    temperature: model.temperature,
    topP: model.topP,
    providerOptions: provider.options(request),
  };
}
