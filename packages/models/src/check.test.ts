import { modelResource } from '@keelson/contracts';
import { expect, it } from 'vitest';
import { checkModel } from './check.ts';

const baseUrl = 'http://127.0.0.1:8000/v1';
const key = { secret: 'KEY' };
const aws = { region: 'us-east-1' };

it.each([
  ['openai', {}, []],
  ['openai-compatible', {}, ['baseUrl']],
  ['openai-compatible', { baseUrl: `${baseUrl}?key=1` }, ['baseUrl']],
  ['azure', {}, ['baseUrl']],
  ['azure', { baseUrl, apiVersion: '2024-10-21' }, ['apiVersion']],
  ['azure', { baseUrl, apiVersion: '2024-10-21', api: 'chat' }, []],
  ['anthropic', { api: 'chat', apiVersion: 'v1', aws }, ['api', 'apiVersion', 'aws']],
  ['bedrock', { apiKey: key }, ['aws.region']],
  ['bedrock', { aws: { ...aws, accessKeyId: key } }, ['aws']],
  ['bedrock', { aws: { ...aws, accessKeyId: key }, apiKey: key }, ['apiKey']],
  ['bedrock', { aws, apiKey: key }, []],
  ['openai', { providerOptions: { store: true } }, ['providerOptions.store']],
  ['openai', { providerOptions: { store: true, reasoningEffort: 'low' }, api: 'chat' }, []],
  ['anthropic', { providerOptions: { thinking: { type: 'enabled', budgetTokens: 4096 } } }, ['maxOutputTokens']],
  [
    'bedrock',
    { aws, apiKey: key, providerOptions: { additionalModelRequestFields: { max_tokens: 9, top_k: 5 } } },
    ['providerOptions.additionalModelRequestFields.max_tokens'],
  ],
])('%s with %j has faults at %j', (provider, fields, paths) => {
  const faults = checkModel(modelResource.parse({ kind: 'Model', name: 'main', provider, model: 'm', ...fields }));
  expect(faults.map(({ path }) => path)).toEqual(paths);
});

it.each(
  'max_tokens maxCompletionTokens n_predict n messages tools mcpServers model stream previousResponseId openai'.split(
    ' ',
  ),
)('refuses the option %s', (option) => {
  const model = { provider: 'openai-compatible', baseUrl, providerOptions: { [option]: 1 } };
  expect(checkModel(model)).toMatchObject([{ path: `providerOptions.${option}` }]);
});
