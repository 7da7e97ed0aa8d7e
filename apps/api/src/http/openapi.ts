import {
  applyBody,
  CAPS,
  eventView,
  KINDS,
  problemDetails,
  RESOURCE_KINDS,
  strict,
  textDelta,
} from '@keelson/contracts';
import type { Runtime } from '@keelson/runtime';
import type { INestApplication } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import {
  DocumentBuilder,
  SwaggerModule,
  type OpenAPIObject,
  type OperationObject,
  type ReferenceObject,
  type RequestBodyObject,
  type ResponseObject,
  type SchemaObject,
} from '@nestjs/swagger';
import { z } from 'zod';
import { ApiModule } from '../api.module.ts';

type Schemas = Record<string, SchemaObject>;

const DESCRIPTION = `Runs AI agents behind a policy gate, budgets and an append-only log.
The key decides the tenant. Errors are RFC 9457 problem details with a stable \`code\`.`;

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header' as const,
  description: 'A repeat with the same key gets the first answer, for 24 hours',
  schema: { type: 'string' },
};

/** The route itself takes any values, so that it can report the faults of each resource by its name. */
const applyRequest = strict({
  ...applyBody.shape,
  resources: z
    .array(z.union(KINDS.map((kind) => RESOURCE_KINDS[kind].schema)).meta({ id: 'Resource' }))
    .max(CAPS.resourcesPerApply),
}).meta({ id: 'ApplyRequest' });

const streamItem = z.union([eventView, textDelta]).meta({
  id: 'StreamItem',
  description: "A frame's data. An event has its seq as the frame's id; a text delta is named `delta` and has no id",
});

const tidy: NonNullable<z.core.ToJSONSchemaParams['override']> = ({ zodSchema, jsonSchema }) => {
  // Answers gain fields over time, and a client must not refuse them.
  if (zodSchema instanceof z.ZodObject && !zodSchema.def.catchall) delete jsonSchema.additionalProperties;
  // The page at /docs would make its examples from these.
  if (jsonSchema.format === 'date-time') delete jsonSchema.pattern;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
};

/** Nest's own conversion writes the dialect of OpenAPI 3.0. */
function convert(given: z.ZodType, io: 'input' | 'output'): { schema: SchemaObject; components: Schemas } {
  const converted = z.toJSONSchema(given === applyBody ? applyRequest : given, { io, override: tidy });
  const text = JSON.stringify(converted).replaceAll('"#/$defs/', '"#/components/schemas/');
  const { $schema: _, $defs = {}, ...schema } = JSON.parse(text) as SchemaObject & { $schema: string; $defs?: Schemas };
  return { schema, components: $defs };
}

/** Adds the answer's named schemas to the document. */
function answerOf(answer: z.ZodType, schemas: Schemas): { schema: SchemaObject } {
  const { schema, components } = convert(answer, 'output');
  Object.assign(schemas, components);
  return { schema };
}

function needsBody({ content }: RequestBodyObject, schemas: Schemas): boolean {
  const { $ref } = (content['application/json']?.schema ?? {}) as Partial<ReferenceObject>;
  return !$ref || schemas[$ref.slice($ref.lastIndexOf('/') + 1)]?.required !== undefined;
}

/** Adds what the guard, the interceptor and the pipe do for every route, and what decorators cannot say. */
function complete(method: string, operation: OperationObject, schemas: Schemas): void {
  const { responses, parameters = [] } = operation;
  responses.default = {
    description: 'A problem',
    content: { 'application/problem+json': answerOf(problemDetails, schemas) },
  };
  if (method === 'post' && operation.security) operation.parameters = [...parameters, IDEMPOTENCY_KEY];
  const body = operation.requestBody as RequestBodyObject | undefined;
  if (body) body.required = needsBody(body, schemas);
  if (parameters.some((parameter) => 'name' in parameter && parameter.name === 'Last-Event-ID')) {
    const answer = responses[200] as ResponseObject;
    answer.content = { ...answer.content, 'text/event-stream': answerOf(streamItem, schemas) };
  }
}

function describe(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Keelson')
    .setDescription(DESCRIPTION)
    .setVersion('1')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'key' })
    .build();
  const document = SwaggerModule.createDocument(app, base, {
    operationIdFactory: (_controller, method) => method,
    standardSchemaConverter: (schema, { schemaType }) => convert(schema as z.ZodType, schemaType),
  });
  const operations = Object.values(document.paths).flatMap((path) => Object.entries(path));
  for (const [method, operation] of operations) complete(method, operation, document.components?.schemas as Schemas);
  return document;
}

/** The OpenAPI document, without a database: a preview reads the routes and never touches the runtime. */
export async function describeApi(): Promise<OpenAPIObject> {
  const module = ApiModule.of({} as Runtime, false);
  return describe(await NestFactory.create(module, new FastifyAdapter(), { preview: true, logger: false }));
}

/** Serves `/openapi.json` and `/docs`. The page's files come from this server, and it calls no other. */
export function serveDocs(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => describe(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Keelson API',
    swaggerOptions: { validatorUrl: null },
  });
}
