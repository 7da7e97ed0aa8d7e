import { z } from 'zod';
import { strict } from '../../problem.ts';
import { headerName, headers, httpUrl, secretRef, secretsOfHeaders } from '../secret.ts';

/** OpenAPI's styles, by where they can stand. */
const STYLES = {
  path: ['simple', 'label', 'matrix'],
  query: ['form', 'spaceDelimited', 'pipeDelimited', 'deepObject'],
  header: ['simple'],
  cookie: ['form'],
} as const;

const key = z.string().min(1).max(1000);

const spelling = {
  style: z
    .enum([...STYLES.path, ...STYLES.query])
    .optional()
    .describe("How a list or an object is written, in OpenAPI's terms"),
  explode: z.boolean().optional().describe('True by default for the style `form`'),
  json: z.literal(true).optional().describe('Send the value as JSON text'),
};

const parameter = strict({
  in: z.enum(['path', 'query', 'header', 'cookie']),
  name: key.optional().describe("What the request calls it, if not by the argument's name"),
  ...spelling,
}).refine(({ in: place, style }) => !style || STYLES[place].some((fitting) => fitting === style), {
  error: 'This style is not for a parameter in that place',
  path: ['style'],
});
export type HttpParameter = z.infer<typeof parameter>;

const field = strict({
  ...spelling,
  style: z.enum(STYLES.query).optional(),
  contentType: z
    .string()
    .max(255)
    .regex(/^[\w.+-]+\/[\w.+-]+(;[ -~]*)?$/, 'Expected a media type')
    .optional()
    .describe('Of a multipart field'),
});
export type HttpField = z.infer<typeof field>;

const body = strict({
  type: z.enum(['json', 'form', 'multipart', 'raw', 'none']).default('json'),
  from: key.optional().describe('The argument that is the whole body. By default it is all that are not parameters'),
  fields: z.record(key, field).optional().describe('How the fields of a form or a multipart body are written'),
});
export type HttpBody = z.infer<typeof body>;

const parameters = z.record(key, parameter).superRefine((given, context) => {
  for (const [argument, { in: place, name = argument }] of Object.entries(given)) {
    const fault = (place === 'header' || place === 'cookie') && headerName.safeParse(name).error?.issues[0];
    if (fault) context.addIssue({ code: 'custom', path: [argument], message: fault.message });
  }
});

export const httpTarget = strict({
  url: httpUrl,
  method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']).default('POST'),
  headers: headers.optional(),
  query: z.record(key, secretRef).optional().describe('Secrets that are added to the query'),
  parameters: parameters.optional().describe('The arguments that go elsewhere than into the body'),
  body: body.optional(),
  files: z
    .array(key)
    .max(100)
    .optional()
    .describe('The arguments that hold ids of files, such as `attachments.content`'),
  result: z.literal('file').optional().describe('Keep even a short text as a file, out of the context'),
  signed: z.boolean().default(false).describe('Send a Keelson-Token header that proves the run, user and call'),
});
export type HttpTarget = z.infer<typeof httpTarget>;

export const secretsOfQuery = ({ query = {} }: Partial<HttpTarget> = {}): string[] =>
  Object.values(query).map(({ secret }) => secret);

export const secretsOfTarget = (http: HttpTarget): string[] => [
  ...secretsOfHeaders(http.headers),
  ...secretsOfQuery(http),
];
