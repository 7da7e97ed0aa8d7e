import { isJsonObject, type Json, type ModelResource } from '@keelson/contracts';
import { isDatedVersion } from './providers/azure-version.ts';
import { LEAST_THINKING_TOKENS } from './providers/thinking-budget.ts';

interface Fault {
  path: string;
  message: string;
}

const FIELD_OWNERS: Record<'api' | 'apiVersion' | 'aws', ModelResource['provider'][]> = {
  api: ['openai', 'azure'],
  apiVersion: ['azure'],
  aws: ['bedrock'],
};

/** Matched against an option's name in lower case and without underscores, since servers spell them both ways. */
const RESERVED_OPTIONS: [RegExp, string][] = [
  [
    /^(max(completion|output|new)?tokens|maxtokenstosample|maxgenlen|npredict|numpredict|inferenceconfig|generationconfig)$/,
    'Set maxOutputTokens on the model: budgets rely on that cap',
  ],
  [/^(n|bestof|candidatecount)$/, 'Several answers to one request would pass the output cap'],
  [
    /^(messages|input|prompt|contents|system|systeminstruction|conversation|previousresponseid|continuationtoken|contextmanagement)$/,
    "The conversation comes from the run's log",
  ],
  [/^(tools|functions|toolconfig|mcpservers|container)$/, 'Give tools to the agent, so that calls pass the gate'],
  [/^(model|models|fallbacks)$/, 'Use the fields model and fallback, so that each model has its own price'],
  [/^(stream|streamoptions)$/, 'Set stream on the model'],
  [
    /^(openai|openaicompatible|azure|anthropic|google|bedrock)$/,
    "Write the options without the provider's name around them",
  ],
];

function* fieldFaults(model: ModelResource): Generator<Fault> {
  const { provider, baseUrl, api, apiVersion } = model;
  for (const path of ['api', 'apiVersion', 'aws'] as const) {
    const owners = FIELD_OWNERS[path];
    if (model[path] && !owners.includes(provider)) yield { path, message: `Only for ${owners.join(' and ')}` };
  }
  if (provider === 'openai-compatible' && !baseUrl) {
    yield { path: 'baseUrl', message: "Give the server's address, such as http://127.0.0.1:11434/v1" };
  }
  if (provider === 'azure' && !baseUrl) {
    yield { path: 'baseUrl', message: "Give the resource's address, such as https://NAME.openai.azure.com/openai" };
  }
  if (baseUrl && /[?#]/.test(baseUrl)) {
    yield { path: 'baseUrl', message: 'Paths are added to this address, so it can have no query or fragment' };
  }
  if (provider === 'azure' && isDatedVersion(apiVersion) && api !== 'chat') {
    yield { path: 'apiVersion', message: 'A dated version needs api: chat. Leave it out to use the v1 API' };
  }
}

function* bedrockFaults({ aws, apiKey }: ModelResource): Generator<Fault> {
  if (!aws) {
    yield { path: 'aws.region', message: 'Give the region, such as us-east-1' };
  } else if (apiKey && (aws.accessKeyId || aws.secretAccessKey || aws.sessionToken)) {
    yield { path: 'apiKey', message: 'Give either apiKey or AWS credentials, not both' };
  } else if (!apiKey && !(aws.accessKeyId && aws.secretAccessKey)) {
    yield { path: 'aws', message: "Give accessKeyId and secretAccessKey, or apiKey. The server's own are never used" };
  }
}

function* reservedFaults(options: Json | undefined, path: string): Generator<Fault> {
  for (const option of Object.keys(isJsonObject(options) ? options : {})) {
    const plain = option.toLowerCase().replaceAll(/[_-]/g, '');
    const message = RESERVED_OPTIONS.find(([names]) => names.test(plain))?.[1];
    if (message) yield { path: `${path}.${option}`, message };
  }
}

function* optionFaults({ provider, api, providerOptions = {}, maxOutputTokens }: ModelResource): Generator<Fault> {
  yield* reservedFaults(providerOptions, 'providerOptions');
  yield* reservedFaults(providerOptions.additionalModelRequestFields, 'providerOptions.additionalModelRequestFields');
  if ((provider === 'openai' || provider === 'azure') && api !== 'chat' && providerOptions.store) {
    yield { path: 'providerOptions.store', message: "The Responses API is used without the provider's storage" };
  }
  const thinking = provider === 'anthropic' ? providerOptions.thinking : providerOptions.reasoningConfig;
  if (!isJsonObject(thinking) || thinking.type !== 'enabled') return;
  const budget = thinking.budgetTokens ?? (provider === 'anthropic' ? LEAST_THINKING_TOKENS : 0);
  if (typeof budget === 'number' && budget >= maxOutputTokens) {
    yield { path: 'maxOutputTokens', message: `Thinking counts towards this cap, so it must be above ${budget}` };
  }
}

/** What is wrong with a model beyond its shape. */
export function checkModel(model: ModelResource): Fault[] {
  return [...fieldFaults(model), ...(model.provider === 'bedrock' ? bedrockFaults(model) : []), ...optionFaults(model)];
}
