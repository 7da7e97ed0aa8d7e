import { createAmazonBedrock } from '@ai-sdk/amazon-bedrock';
import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { JsonObject } from '@keelson/contracts';
import type { ModelRequest } from '@keelson/engine';
import { finishingBody } from '../transport/fetch.ts';
import { answerToolIsFree } from './answer-tool.ts';
import { objectsIn } from './objects-in.ts';
import type { Provider, Settings } from './provider.ts';
import { fitThinking } from './thinking-budget.ts';

const CACHE_MARKER = { bedrock: { cachePoint: { type: 'default' } } };

/** These refuse a request that has a cache point. */
const UNCACHED_CLAUDE = /claude-(instant|v2|3-(haiku|sonnet|opus|5-sonnet))/;

/** The SDK adds the thinking budget on top of the cap. */
function restoreCap(body: JsonObject, { maxOutputTokens }: ModelRequest): void {
  for (const config of objectsIn(body, 'inferenceConfig')) config.maxTokens = maxOutputTokens;
  fitThinking(body.additionalModelRequestFields, maxOutputTokens);
}

function addMissingIds(body: JsonObject): void {
  for (const call of objectsIn(body, 'output', 'message', 'content', 'toolUse')) call.toolUseId ??= '';
}

/** The signature covers the body, so the body must be final before the SDK signs it. It has no setting for that. */
function finishBeforeSigning(sdk: LanguageModelV3): LanguageModelV3 {
  const config = Reflect.get(sdk, 'config') as { fetch: typeof fetch };
  config.fetch = finishingBody(config.fetch);
  return sdk;
}

export function connect({ model, options, sdk, reveal }: Settings): Provider {
  const bedrock = createAmazonBedrock({
    ...sdk,
    region: model.aws?.region ?? '',
    accessKeyId: reveal(model.aws?.accessKeyId),
    secretAccessKey: reveal(model.aws?.secretAccessKey),
    sessionToken: reveal(model.aws?.sessionToken) || undefined,
  });
  const isClaude = model.model.includes('claude');
  const mayThink = Boolean(options.reasoningConfig ?? options.additionalModelRequestFields);
  return {
    sdk: finishBeforeSigning(bedrock(model.model)),
    options: () => ({ bedrock: options }),
    replayKey: 'bedrock',
    binaryStream: true,
    // Bedrock refuses two documents of one name, and most punctuation in a name.
    dropsFilenames: true,
    cacheMarker: model.promptCache && isClaude && !UNCACHED_CLAUDE.test(model.model) ? CACHE_MARKER : undefined,
    refusesChoice: !isClaude || mayThink,
    transientStatuses: [408, 424, 429],
    // The SDK may force a tool call to get the answer, which other models, and Claude while it thinks, refuse.
    enforcesSchema: (request) => isClaude && !mayThink && answerToolIsFree(request),
    editRequest: mayThink ? restoreCap : undefined,
    mend: { when: /"toolUse"/, edit: addMissingIds },
  };
}
