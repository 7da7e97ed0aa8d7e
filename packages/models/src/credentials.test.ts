import { createHash, createHmac } from 'node:crypto';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { baseUrlOf } from './endpoint.ts';
import { API_NAMES, scripted } from './testing/formats.ts';
import { answered, followUp, KEY, TOOLS, useLoopback } from './testing/loopback.ts';

const attempt = useLoopback();
const HI = { text: 'Hi' };
const AWS = { region: 'eu-west-1', accessKeyId: { secret: 'ID' }, secretAccessKey: { secret: 'KEY' } };
const SERVERS_OWN = `OPENAI_API_KEY OPENAI_BASE_URL OPENAI_ORG_ID ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN ANTHROPIC_BASE_URL
  GOOGLE_GENERATIVE_AI_API_KEY GOOGLE_API_KEY AZURE_API_KEY AZURE_RESOURCE_NAME AWS_REGION AWS_ACCESS_KEY_ID
  AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN AWS_BEARER_TOKEN_BEDROCK AWS_ENDPOINT_URL AWS_ENDPOINT_URL_BEDROCK_RUNTIME`;

beforeEach(() => SERVERS_OWN.split(/\s+/).forEach((variable) => vi.stubEnv(variable, 'operators-own')));
afterEach(() => vi.unstubAllEnvs());

it.each(API_NAMES.filter((api) => api !== 'bedrock'))("%s without a key sends none of the server's", async (api) => {
  const { result, sent } = await attempt(scripted(api, HI, { apiKey: undefined }));
  answered(result);
  expect(JSON.stringify(sent)).not.toMatch(/operators-own|authorization|api-key/);
});

it("bedrock without credentials does not use the server's", async () => {
  const { result, received } = await attempt(scripted('bedrock', HI, { apiKey: undefined }));
  expect(result).toMatchObject({ code: 'rejected' });
  expect(received).toEqual([]);
});

it.each([
  [{ provider: 'openai' }, 'https://api.openai.com/v1'],
  [{ provider: 'anthropic' }, 'https://api.anthropic.com/v1'],
  [{ provider: 'bedrock', aws: AWS }, 'https://bedrock-runtime.eu-west-1.amazonaws.com'],
])("%j has an address that is not the environment's", (model, url) => {
  expect(baseUrlOf(model)).toBe(url);
});

it.each([
  ['compatible', '/v1/chat/completions', { authorization: `Bearer ${KEY}` }],
  ['responses', '/v1/responses', { authorization: `Bearer ${KEY}` }],
  ['azureResponses', '/v1/responses', { 'api-key': KEY }],
  ['anthropic', '/v1/messages', { 'x-api-key': KEY }],
  ['gemini', '/v1/models/gemini-3-pro-preview:generateContent', { 'x-goog-api-key': KEY }],
  ['bedrock', expect.stringMatching(/^\/v1\/model\/.*%3A0\/converse$/), { authorization: `Bearer ${KEY}` }],
])("%s sends the tenant's key and headers", async (api, url, key) => {
  const headers = { 'X-Team': 'billing', 'X-Gateway': { secret: 'KEY', prefix: 'Token ' } };
  const { sent } = await attempt(scripted(api, HI, { headers }));
  expect(sent).toMatchObject({ url, headers: { ...key, 'x-team': 'billing', 'x-gateway': `Token ${KEY}` } });
});

it.each(['compatible', 'chat', 'azureChat', 'anthropic'])(
  '%s takes a token in a header instead of a key',
  async (api) => {
    const headers = { Authorization: { secret: 'KEY', prefix: 'Bearer ' } };
    const { sent } = await attempt(scripted(api, HI, { headers, apiKey: undefined }));
    expect(sent.headers.authorization).toBe(`Bearer ${KEY}`);
  },
);

it('addresses an Azure deployment under a dated version', async () => {
  const { sent } = await attempt(scripted('azureChat', HI, { apiVersion: '2024-10-21' }));
  expect(sent.url).toBe('/deployments/gpt-4o/chat/completions?api-version=2024-10-21');
});

function expectedSignature({ url, headers, text }) {
  const sha256 = (data) => createHash('sha256').update(data).digest('hex');
  const [, scope, names] = /Credential=AKIATENANT\/(.*), SignedHeaders=(.*), /.exec(headers.authorization);
  const signed = names.split(';').map((name) => `${name}:${headers[name]}\n`);
  const canonical = ['POST', url.replaceAll('%', '%25'), '', signed.join(''), names, sha256(text)].join('\n');
  const steps = [...scope.split('/'), ['AWS4-HMAC-SHA256', headers['x-amz-date'], scope, sha256(canonical)].join('\n')];
  return steps.reduce((key, step) => createHmac('sha256', key).update(step).digest(), `AWS4${KEY}`).toString('hex');
}

it('signs the body that Bedrock receives', async () => {
  const parts = [{ type: 'call', wireId: 'a', name: 'find', arguments: '{"n":9223372036854775807}' }];
  const { sent } = await attempt({
    ...scripted('bedrock', HI, { apiKey: undefined, aws: AWS }),
    request: { messages: followUp({ parts }), tools: TOOLS },
    secrets: { ID: 'AKIATENANT', KEY },
  });
  expect(sent.text).toContain(parts[0].arguments);
  expect(sent.headers.authorization).toMatch(new RegExp(`/eu-west-1/bedrock/.*Signature=${expectedSignature(sent)}$`));
  expect(JSON.stringify(sent)).not.toContain('operators-own');
});
