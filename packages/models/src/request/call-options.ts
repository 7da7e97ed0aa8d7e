import type { LanguageModelV3CallOptions, LanguageModelV3FunctionTool } from '@ai-sdk/provider';
import type { ModelResource } from '@keelson/contracts';
import type { ModelRequest, ToolOffer } from '@keelson/engine';
import { memo } from '../memo.ts';
import type { Provider } from '../providers/provider.ts';
import { promptOf } from './prompt.ts';
import { portableSchema, toolSchema } from './schema.ts';
import { enforcedSchema } from './structured-output.ts';

const toolsFor = memo(({ strictTools: strict }: Provider) =>
  memo((offers: readonly ToolOffer[]) =>
    offers.map(({ name, description, schema }): LanguageModelV3FunctionTool => {
      return { type: 'function', name, description, inputSchema: toolSchema(schema), strict };
    }),
  ),
);

export function callOptions(
  model: ModelResource,
  request: ModelRequest,
  provider: Provider,
): LanguageModelV3CallOptions {
  const schema = provider.writesSchemas ? undefined : enforcedSchema(request, provider);
  return {
    prompt: provider.convertMessage ? [] : promptOf(request, provider),
    tools: provider.writesSchemas ? undefined : toolsFor(provider)(request.tools),
    toolChoice:
      request.toolChoice && !provider.refusesChoice && !provider.writesSchemas
        ? { type: 'tool', toolName: request.toolChoice }
        : undefined,
    responseFormat: schema && { type: 'json', schema: portableSchema(schema) },
    maxOutputTokens: request.maxOutputTokens,
    temperature: model.temperature,
    topP: model.topP,
    providerOptions: provider.options(request),
  };
}
