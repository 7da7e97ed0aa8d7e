import { OpenAIChatLanguageModel, OpenAIResponsesLanguageModel } from '@ai-sdk/openai/internal';
import type { ModelResource } from '@keelson/contracts';
import { isDatedVersion } from './azure-version.ts';
import { chooseApi } from './openai-apis.ts';
import type { Provider, Settings } from './provider.ts';

/** Azure's portal shows an endpoint with or without the path that the API is under. */
function urlOf({ model, apiVersion }: ModelResource, baseUrl: string, path: string): string {
  const { origin, pathname } = new URL(baseUrl);
  const root = origin + (pathname.replace(/\/+$/, '') || '/openai');
  const query = apiVersion ? `?api-version=${encodeURIComponent(apiVersion)}` : '';
  if (!isDatedVersion(apiVersion)) return root.replace(/\/openai$/, '/openai/v1') + path + query;
  return `${root.replace(/\/v1$/, '')}/deployments/${encodeURIComponent(model)}${path}${query}`;
}

/** `@ai-sdk/azure` wraps an older copy of these classes, which takes a refusal for an empty answer. */
export function connect(settings: Settings): Provider {
  const { sdk, model } = settings;
  const config = {
    url: ({ path }: { path: string }): string => urlOf(model, sdk.baseURL, path),
    headers: (): Record<string, string> => ({ 'api-key': sdk.apiKey, ...sdk.headers }),
    fetch: sdk.fetch,
    // Foundry projects refuse a message that does not state its type.
    explicitMessageItemType: true,
  };
  return chooseApi(
    {
      chat: (deployment) => new OpenAIChatLanguageModel(deployment, { ...config, provider: 'azure.chat' }),
      responses: (deployment) =>
        new OpenAIResponsesLanguageModel(deployment, { ...config, provider: 'azure.responses' }),
    },
    settings,
  );
}
