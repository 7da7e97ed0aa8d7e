import { createAnthropic } from '@ai-sdk/anthropic';
import type { JsonObject } from '@keelson/contracts';
import type { ModelRequest } from '@keelson/engine';
import { answerToolIsFree } from './answer-tool.ts';
import { objectsIn } from './objects-in.ts';
import type { Provider, Settings } from './provider.ts';
import { fitThinking } from './thinking-budget.ts';

const CACHE_MARKER = { anthropic: { cacheControl: { type: 'ephemeral' } } };

/** The SDK adds the thinking budget on top of the cap. */
function restoreCap(body: JsonObject, { maxOutputTokens }: ModelRequest): void {
  const cap = Math.min(Number(body.max_tokens), maxOutputTokens);
  body.max_tokens = cap;
  fitThinking(body, cap);
}

function addMissingIds(body: JsonObject): void {
  for (const block of [...objectsIn(body, 'content'), ...objectsIn(body, 'content_block')]) {
    if (block.type === 'tool_use') block.id ??= '';
  }
}

export function connect({ model, options, sdk }: Settings): Provider {
  return {
    sdk: createAnthropic(sdk).messages(model.model),
    options: () => ({ anthropic: options }),
    replayKey: 'anthropic',
    // Markers with two lifetimes must come in a fixed order, so ours give way to the user's.
    cacheMarker: model.promptCache && !options.cacheControl ? CACHE_MARKER : undefined,
    refusesChoice: Boolean(options.thinking),
    transientStatuses: [429],
    enforcesSchema: answerToolIsFree,
    editRequest: options.thinking ? restoreCap : undefined,
    mend: { when: /"tool_use"/, edit: addMissingIds },
  };
}
