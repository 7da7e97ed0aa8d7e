import { json } from '@keelson/contracts';
import { z } from 'zod';

// The parts of an OpenAPI document that a tool is made from. Whatever else they hold is ignored.

/** Words for people, which are no reason to refuse an operation. */
const prose = z.string().optional().catch(undefined);

const spelling = { style: z.string().optional(), explode: z.boolean().optional() };

const media = z.object({
  schema: json.optional(),
  encoding: z.record(z.string(), z.object({ ...spelling, contentType: z.string().optional() })).optional(),
});
export type Media = z.infer<typeof media>;

const content = z.record(
  z.string(),
  media.nullable().transform((given) => given ?? {}),
);

const servers = z.array(
  z.object({ url: z.string(), variables: z.record(z.string(), z.object({ default: z.coerce.string() })).optional() }),
);

export const heading = z.object({
  operationId: prose,
  summary: prose,
  description: prose,
  tags: z.array(z.string()).catch([]),
  deprecated: z.boolean().catch(false),
});

/** What an operation takes from its path and from the document, unless it has its own. */
export const inherited = z.object({
  servers: servers.optional(),
  security: z.array(z.record(z.string(), json)).optional(),
  parameters: z.array(json).default([]),
});
export type Inherited = z.infer<typeof inherited>;

export const parameter = z.object({
  name: z.string().min(1),
  in: z.enum(['path', 'query', 'header', 'cookie']),
  description: prose,
  required: z.boolean().default(false),
  schema: json.optional(),
  content: content.optional(),
  allowReserved: z.boolean().optional(),
  ...spelling,
});
export type Parameter = z.infer<typeof parameter>;

export const requestBody = z.object({ description: prose, required: z.boolean().default(false), content });

export const response = z.object({ content: content.default({}) });

export const securityScheme = z.discriminatedUnion('type', [
  z.object({ type: z.literal('apiKey'), name: z.string(), in: z.enum(['header', 'query', 'cookie']) }),
  z.object({ type: z.literal('http'), scheme: z.string() }),
  z.object({ type: z.enum(['oauth2', 'openIdConnect', 'mutualTLS']) }),
]);
export type SecurityScheme = z.infer<typeof securityScheme>;

export const isJsonType = (mediaType: string): boolean => /^application\/([\w.-]+\+)?json\s*(;|$)/i.test(mediaType);
