import { resolveHeaders, type ModelResource } from '@keelson/contracts';
import { checkModel } from '../check.ts';
import { baseUrlOf } from '../endpoint.ts';
import { Failure } from '../failure.ts';
import { maskedCopy } from '../masking.ts';
import { exchangeFetch } from '../transport/fetch.ts';
import type { Provider, Settings } from './provider.ts';

/** Loaded on first use, since each SDK takes a while to load and most servers need one. */
const MODULES: Record<ModelResource['provider'], () => Promise<{ connect(settings: Settings): Provider }>> = {
  'openai-compatible': () => import('./openai-compatible.ts'),
  openai: () => import('./openai.ts'),
  azure: () => import('./azure.ts'),
  anthropic: () => import('./anthropic.ts'),
  google: () => import('./google.ts'),
  bedrock: () => import('./bedrock.ts'),
};

export async function connect(model: ModelResource, secrets: ReadonlyMap<string, string>): Promise<Provider> {
  const [fault] = checkModel(model);
  if (fault) throw new Failure('rejected', `${fault.path}: ${fault.message}`);
  const secretNamed = (name: string): string => {
    const value = secrets.get(name);
    if (value === undefined) throw new Failure('unauthorized', `The secret "${name}" is not set`);
    return value.trim();
  };
  const reveal: Settings['reveal'] = (ref) => (ref ? secretNamed(ref.secret) : '');
  const sdk = {
    baseURL: baseUrlOf(model),
    apiKey: reveal(model.apiKey),
    headers: resolveHeaders(model.headers, secretNamed),
    fetch: exchangeFetch,
  };
  const module = await MODULES[model.provider]();
  return module.connect({ model, options: maskedCopy(model.providerOptions ?? {}), sdk, reveal });
}
