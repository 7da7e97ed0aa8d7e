import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { convertToOpenAICompatibleChatMessages } from '@ai-sdk/openai-compatible/internal';
import type { JsonObject } from '@keelson/contracts';
import { unmask } from '../masking.ts';
import { objectsIn } from './objects-in.ts';
import { familyTraits } from './openai-family.ts';
import type { Provider, Settings } from './provider.ts';

/** Some servers give arguments as a value, where the format has text. */
function quoteArguments(body: JsonObject): void {
  for (const call of objectsIn(body, 'choices', 'message', 'tool_calls', 'function')) {
    if (typeof call.arguments !== 'string') call.arguments = unmask(JSON.stringify(call.arguments ?? {}));
  }
}

export function connect(settings: Settings): Provider {
  const { model, options, sdk } = settings;
  const server = createOpenAICompatible({
    ...sdk,
    name: 'server',
    includeUsage: true,
    supportsStructuredOutputs: true,
    transformRequestBody: (body) => ({ ...body, messages: undefined }),
  });
  const given = { server: { strictJsonSchema: false, ...options } };
  return {
    ...familyTraits(settings),
    sdk: server.chatModel(model.model),
    // The SDK validates options anew for every call, so it gets none where none matter.
    options: ({ outputSchema }) => (outputSchema || model.providerOptions ? given : undefined),
    // Gemini's signatures are the only ones that travel in this format.
    replayKey: 'google',
    // Most servers enforce a schema with a grammar, under which the model cannot call a tool.
    enforcesSchema: ({ tools }) => tools.length === 0,
    convertMessage: (message) => convertToOpenAICompatibleChatMessages([message]),
    mend: { when: /"arguments"\s*:\s*[^"\s]/, edit: quoteArguments },
  };
}
