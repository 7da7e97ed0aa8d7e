import type { LanguageModelV3Usage } from '@ai-sdk/provider';
import { isJsonObject, type TokenUsage } from '@keelson/contracts';

const count = (reported: unknown): number =>
  typeof reported === 'number' && reported > 0 ? Math.min(Math.ceil(reported), 2 ** 31) : 0;

export function usageOf({ inputTokens, outputTokens, raw = {} }: LanguageModelV3Usage): TokenUsage | undefined {
  if (!Object.values(raw).some((value) => typeof value === 'number')) return undefined;
  // The SDK reads cache writes from OpenAI, but not from servers that use its format.
  const details = isJsonObject(raw.prompt_tokens_details) ? raw.prompt_tokens_details : {};
  const cacheWrite = count(inputTokens.cacheWrite ?? details.cache_write_tokens);
  const cacheRead = count(inputTokens.cacheRead);
  // Some of those servers count reasoning in the total alone.
  const beyondPrompt = raw.prompt_tokens === undefined ? 0 : count(raw.total_tokens) - count(raw.prompt_tokens);
  const output = Math.max(count(outputTokens.total), beyondPrompt);
  const reasoning = Math.min(count(outputTokens.reasoning), output);
  return {
    input: count(count(inputTokens.total) - cacheRead - cacheWrite),
    ...(cacheRead > 0 && { cacheRead }),
    ...(cacheWrite > 0 && { cacheWrite }),
    output,
    ...(reasoning > 0 && { reasoning }),
  };
}
