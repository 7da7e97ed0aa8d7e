import { modelResource } from '@keelson/contracts';
import { afterEach, expect, it, vi } from 'vitest';
import { priceOf } from './price.ts';

const price = (provider, model, fields = {}) =>
  priceOf(modelResource.parse({ kind: 'Model', name: 'main', provider, model, ...fields }));

afterEach(() => vi.useRealTimers());

it("prefers the model's own price, 0 included", () => {
  expect(price('openai', 'gpt-4o', { price: { input: 1, output: 2 } })).toEqual({ input: 1, output: 2 });
  expect(price('openai', 'gpt-4o', { price: 0 })).toEqual({ input: 0, output: 0 });
});

it.each(['openai', 'azure'])('knows a model of %s', (provider) => {
  expect(price(provider, 'gpt-4o')).toStrictEqual({ input: 2.5, output: 10, cacheRead: 1.25 });
});

it('gives cache rates and tiers', () => {
  const tiers = [{ aboveInputTokens: 200_000, input: 6, output: 22.5, cacheRead: 0.6, cacheWrite: 7.5 }];
  expect(price('anthropic', 'claude-sonnet-4-5')).toEqual({
    input: 3,
    output: 15,
    cacheRead: 0.3,
    cacheWrite: 3.75,
    tiers,
  });
  expect(price('google', 'gemini-2.5-pro')).toMatchObject({ input: 1.25, tiers: [{ input: 2.5 }] });
  expect(price('bedrock', 'us.anthropic.claude-sonnet-4-5-20250929-v1:0')).toMatchObject({ input: 3.3 });
});

it('follows options that change the price', () => {
  vi.setSystemTime('2026-12-01');
  expect(price('openai', 'gpt-4o', { providerOptions: { serviceTier: 'priority' } })).toMatchObject({ input: 4.25 });
  const providerOptions = { cacheControl: { type: 'ephemeral', ttl: '1h' } };
  expect(price('anthropic', 'claude-sonnet-4-5', { providerOptions })).toMatchObject({ cacheWrite: 6 });
});

it.each(['12:00', '20:00'])('takes the dearest hour at %s', (time) => {
  vi.setSystemTime(`2026-08-01T${time}Z`);
  expect(price('openai-compatible', 'deepseek-chat', { baseUrl: 'https://api.deepseek.com/v1' })).toMatchObject({
    input: 0.27,
  });
});

it.each([
  ['openai', 'no-such-model', undefined],
  ['openai-compatible', 'gpt-4o', 'http://127.0.0.1:8000/v1'],
  ['openai-compatible', 'gpt-4o', 'https://api.openai.com.example.test/v1'],
])('does not guess for %s %s at %s', (provider, model, baseUrl) => {
  expect(price(provider, model, { baseUrl })).toBeUndefined();
});
