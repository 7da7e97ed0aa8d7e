import type { Schemas } from '@keelson/sdk';
import { UsageError } from '../failure.ts';

type ProviderFields = Omit<Schemas['Model'], 'kind' | 'name' | 'model'>;

const isSet = (variable: string): boolean => Boolean(process.env[variable]?.trim());

const valueOf = (variable: string): string | undefined => process.env[variable]?.trim() || undefined;

/** The first of these variables that is set. */
function required(...variables: string[]): string {
  const found = variables.find(isSet);
  if (!found)
    throw new UsageError(`--model needs ${variables.join(' or ')} in the environment. Set it, or leave --model out`);
  return found;
}

/** Each secret is named after the variable that holds its value. */
const secret = (...variables: string[]): Schemas['SecretRef'] => ({ secret: required(...variables) });

/** These providers' own clients take the address without the API's version. */
const versioned = (url: string | undefined, version: string): string | undefined =>
  url?.replace(/(\/v1\w*)?\/*$/, (_end, given?: string) => given ?? version);

/** Ollama takes a bare host too, and the address that it listens on may be the one for all interfaces. */
function ollamaUrl(host = '127.0.0.1'): string {
  const url = host.includes('://')
    ? host
    : `http://${host.replace(/^:/, '127.0.0.1:')}${/:\d+/.test(host) ? '' : ':11434'}`;
  return url.replace('//0.0.0.0', '//127.0.0.1');
}

function bedrock(): ProviderFields {
  const region = valueOf(required('AWS_REGION', 'AWS_DEFAULT_REGION')) ?? '';
  const fields = { provider: 'bedrock' as const, baseUrl: valueOf('AWS_ENDPOINT_URL_BEDROCK_RUNTIME') };
  const key = secret('AWS_BEARER_TOKEN_BEDROCK', 'AWS_ACCESS_KEY_ID');
  if (isSet('AWS_BEARER_TOKEN_BEDROCK')) return { ...fields, apiKey: key, aws: { region } };
  const sessionToken = isSet('AWS_SESSION_TOKEN') ? secret('AWS_SESSION_TOKEN') : undefined;
  return {
    ...fields,
    aws: { region, accessKeyId: key, secretAccessKey: secret('AWS_SECRET_ACCESS_KEY'), sessionToken },
  };
}

/** How each provider is reached, from the variables that its own tools read. */
export const PROVIDERS = new Map<string, () => ProviderFields>(
  Object.entries({
    openai: (): ProviderFields => ({
      provider: 'openai',
      apiKey: secret('OPENAI_API_KEY'),
      baseUrl: valueOf('OPENAI_BASE_URL'),
      // Most servers that stand in for OpenAI have only Chat Completions.
      api: isSet('OPENAI_BASE_URL') ? 'chat' : undefined,
    }),
    anthropic: (): ProviderFields => ({
      provider: 'anthropic',
      apiKey: secret('ANTHROPIC_API_KEY'),
      baseUrl: versioned(valueOf('ANTHROPIC_BASE_URL'), '/v1'),
    }),
    google: (): ProviderFields => ({
      provider: 'google',
      apiKey: secret('GEMINI_API_KEY', 'GOOGLE_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY'),
      baseUrl: versioned(valueOf('GOOGLE_GEMINI_BASE_URL'), '/v1beta'),
    }),
    azure: (): ProviderFields => ({
      provider: 'azure',
      apiKey: secret('AZURE_OPENAI_API_KEY', 'AZURE_API_KEY'),
      baseUrl: valueOf(required('AZURE_OPENAI_ENDPOINT')),
    }),
    bedrock,
    ollama: (): ProviderFields => ({
      provider: 'openai-compatible',
      baseUrl: versioned(ollamaUrl(valueOf('OLLAMA_HOST')), '/v1'),
      price: { input: 0, output: 0 },
    }),
  }),
);
