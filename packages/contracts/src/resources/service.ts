import { z } from 'zod';
import { strict } from '../problem.ts';
import { name } from '../values.ts';
import { httpUrl, secretRef } from './secret.ts';

const origin = httpUrl.refine(
  (url) => new URL(url).href === `${new URL(url).origin}/` && !url.includes('*'),
  'Expected an origin, such as https://api.example.com, with no path or wildcard',
);

const oauth = strict({
  tokenUrl: httpUrl,
  clientId: z.string().min(1).max(1000),
  clientSecret: secretRef.optional(),
  clientAuth: z.enum(['basic', 'post']).default('basic').describe('Where the client secret goes: header or body'),
});
export type OAuthClient = z.infer<typeof oauth>;

export const serviceResource = strict({
  kind: z.literal('Service'),
  name,
  description: z.string().optional(),
  origins: z.array(origin).max(100).default([]).describe("Where end users' tokens may be sent"),
  runners: z.boolean().default(false).describe('Whether runners may be given the tokens'),
  oauth: oauth.optional().describe('How tokens are refreshed'),
  waitSeconds: z.number().positive().max(31_536_000).default(259_200).describe('How long a call waits for a token'),
}).meta({ id: 'Service' });
export type ServiceResource = z.infer<typeof serviceResource>;
