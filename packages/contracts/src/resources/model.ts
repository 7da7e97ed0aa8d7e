import { z } from 'zod';
import { strict } from '../problem.ts';
import { jsonObject, name } from '../values.ts';
import { headers, httpUrl, secretRef, secretsOfHeaders } from './secret.ts';
import { trafficFields } from './traffic.ts';

const perMillion = z.number().nonnegative().max(1_000_000);

const rates = strict({
  input: perMillion,
  output: perMillion,
  cacheRead: perMillion.optional().describe('The input price when left out'),
  cacheWrite: perMillion.optional().describe('The input price when left out'),
}).describe('USD per million tokens');
export type Rates = z.infer<typeof rates>;

/** A model's rates. A request whose input passes a tier's threshold is priced wholly at that tier. */
export interface Price extends Rates {
  /** In ascending order of threshold. */
  tiers?: (Rates & { aboveInputTokens: number })[];
}

export const modelResource = strict({
  kind: z.literal('Model'),
  name,
  description: z.string().optional(),
  provider: z.enum(['openai', 'openai-compatible', 'anthropic', 'google', 'azure', 'bedrock']),
  model: z.string().min(1).max(500),
  api: z.enum(['responses', 'chat']).optional().describe('For openai and azure; responses by default'),
  baseUrl: httpUrl.optional(),
  apiKey: secretRef.optional(),
  headers: headers.optional(),
  apiVersion: name.optional().describe('For azure'),
  aws: strict({
    region: z.string().regex(/^[a-z0-9-]{1,40}$/, 'Expected a region such as us-east-1'),
    accessKeyId: secretRef.optional(),
    secretAccessKey: secretRef.optional(),
    sessionToken: secretRef.optional(),
  })
    .optional()
    .describe('For bedrock'),
  price: z
    .preprocess((given) => (given === 0 ? { input: 0, output: 0 } : given), rates)
    .optional()
    .describe('The price table supplies known models'),
  maxOutputTokens: z.int().positive().max(1_000_000).default(4096),
  contextWindow: z.int().positive().optional(),
  temperature: z.number().min(0).max(2).optional(),
  topP: z.number().min(0).max(1).optional(),
  providerOptions: jsonObject.optional().describe("Passed to the provider, under the AI SDK's names"),
  promptCache: z.boolean().default(true).describe('Set prompt-cache markers where the provider needs them'),
  stream: z.boolean().default(true),
  timeoutSeconds: z.number().positive().max(3600).default(600),
  retries: z.int().min(0).max(10).default(4),
  fallback: z.array(name).max(10).default([]),
  ...trafficFields,
}).meta({ id: 'Model' });
export type ModelResource = z.infer<typeof modelResource>;

export function secretsOfModel({ apiKey, aws, headers: specs }: ModelResource): string[] {
  const refs = [apiKey, aws?.accessKeyId, aws?.secretAccessKey, aws?.sessionToken];
  return [...refs.flatMap((ref) => ref?.secret ?? []), ...secretsOfHeaders(specs)];
}
