import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { JsonObject } from '@keelson/contracts';
import { objectsIn } from './objects-in.ts';
import { familyTraits } from './openai-family.ts';
import type { Provider, Settings } from './provider.ts';

type Apis = Record<'chat' | 'responses', (model: string) => LanguageModelV3>;

function addMissingIds(body: JsonObject): void {
  for (const item of [...objectsIn(body, 'output'), ...objectsIn(body, 'item')]) {
    if (item.type === 'function_call') item.call_id ??= '';
  }
}

/** Chat Completions or Responses, from OpenAI or from Azure. */
export function chooseApi(apis: Apis, settings: Settings): Provider {
  const { model, options } = settings;
  const given = { strictJsonSchema: false, ...options };
  const shared = { ...familyTraits(settings), replayKey: model.provider, enforcesSchema: () => true };
  if (model.api === 'chat') return { ...shared, sdk: apis.chat(model.model), options: () => ({ openai: given }) };
  return {
    ...shared,
    sdk: apis.responses(model.model),
    options: () => ({ [model.provider]: { ...given, store: false } }),
    // Unlike Chat Completions, this API is strict unless told otherwise.
    strictTools: shared.strictTools ?? false,
    mend: { when: /"function_call"/, edit: addMissingIds },
  };
}
