import { z } from 'zod';
import { CAPS } from '../caps.ts';
import { strict } from '../problem.ts';
import { httpUrl } from '../resources/secret.ts';
import { jsonObject, name } from '../values.ts';

export const openApiImportBody = strict({
  document: z
    .string()
    .max(CAPS.openApiLength, `An OpenAPI document may have at most ${CAPS.openApiLength} characters`)
    .describe('The text of an OpenAPI 3.0 or 3.1 document, as JSON or YAML'),
  operations: z
    .array(z.string().max(2000))
    .max(CAPS.resourcesPerApply)
    .optional()
    .describe('Each an operationId, or such as `GET /orders`. All by default; an empty list only lists them'),
  tags: z
    .array(z.string().max(2000))
    .max(CAPS.resourcesPerApply)
    .optional()
    .describe('Also the operations that have one of these tags'),
  server: httpUrl
    .refine((url) => !/[?#]/.test(url), 'A server has no query or fragment')
    .optional()
    .describe("In place of the document's servers"),
  prefix: name.max(100).optional().describe("For the tools' names, such as `billing_`"),
  secrets: z
    .record(z.string(), name)
    .optional()
    .describe('The secret for each security scheme, by the name of the scheme'),
  labels: z.array(name).max(49).default(['external']).describe('Of every tool'),
  reads: z.boolean().default(true).describe('Whether a GET becomes a read. Any other method is a write'),
  outputs: z.boolean().default(true).describe('Whether results are checked against the documented responses'),
}).meta({ id: 'OpenApiImportRequest' });
export type OpenApiImportBody = z.infer<typeof openApiImportBody>;

const operation = z.object({
  id: z.string().describe('Its operationId, or else its method and path'),
  method: z.string(),
  path: z.string(),
  summary: z.string(),
  tags: z.array(z.string()),
  deprecated: z.boolean(),
  tool: z.string().describe('The name that its tool has, whichever others are chosen'),
});

export const openApiImport = z
  .object({
    title: z.string(),
    operations: z.array(operation).describe('All that the document has'),
    tools: z.array(jsonObject).describe('The Tool resources of those that were chosen, for POST /v1/apply'),
    secrets: z
      .array(z.object({ scheme: z.string(), secret: z.string(), holds: z.string() }))
      .describe('Those that must be set before the tools are applied'),
    notes: z
      .array(z.object({ operation: z.string(), message: z.string(), skipped: z.boolean() }))
      .describe('Where a tool falls short of its operation, or could not be made'),
  })
  .meta({ id: 'OpenApiImport' });
export type OpenApiImport = z.infer<typeof openApiImport>;
