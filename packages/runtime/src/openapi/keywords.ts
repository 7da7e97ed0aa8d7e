import { stringifyJson, type Json, type JsonObject } from '@keelson/contracts';

/** Whether a schema is of what a model sends, or of what the service answers. */
export type Direction = 'input' | 'output';

export const ONE_SCHEMA = new Set([
  'items',
  'additionalProperties',
  'unevaluatedProperties',
  'propertyNames',
  'contains',
  'not',
  'if',
  'then',
  'else',
]);
export const LIST_OF_SCHEMAS = new Set(['allOf', 'anyOf', 'oneOf', 'prefixItems']);
export const MAP_OF_SCHEMAS = new Set(['properties', 'patternProperties', 'dependentSchemas']);

const ASSERTIONS =
  'type enum const format pattern minLength maxLength minimum maximum exclusiveMinimum exclusiveMaximum multipleOf ' +
  'minItems maxItems uniqueItems minContains maxContains minProperties maxProperties required dependentRequired';

/**
 * The keywords that are carried over. Of an answer only the structure is checked: services add values and fields long
 * before they document them, and a write whose answer fails its schema is reported as unconfirmed.
 */
export const KEPT: Record<Direction, ReadonlySet<string>> = {
  input: new Set([...ONE_SCHEMA, ...LIST_OF_SCHEMAS, ...MAP_OF_SCHEMAS, ...ASSERTIONS.split(' '), 'description']),
  output: new Set(['type', 'properties', 'required', 'items', 'allOf', 'anyOf', 'oneOf']),
};

export function described(schema: JsonObject, ...sentences: (Json | undefined)[]): JsonObject {
  const said = [...new Set(sentences.filter((sentence) => typeof sentence === 'string').map((text) => text.trim()))];
  const description = said.filter(Boolean).join(' ');
  return description ? { ...schema, description } : schema;
}

/** As a keyword, a default would be filled in and sent, and a PATCH would overwrite what the model never mentioned. */
export const withDefaultAsProse = (schema: JsonObject, source: JsonObject): JsonObject =>
  source.default === undefined
    ? schema
    : described(schema, schema.description, `Default: ${stringifyJson(source.default)}.`);

/** OpenAPI 3.0 has a flag beside the bound, where JSON Schema now has the bound itself. */
export function withExclusiveBounds(schema: JsonObject): JsonObject {
  const result = { ...schema };
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (typeof schema[flag] !== 'boolean') continue;
    delete result[flag];
    if (!schema[flag] || schema[bound] === undefined) continue;
    result[flag] = schema[bound];
    delete result[bound];
  }
  return result;
}

/** Two alternatives that lost their finer keywords may both fit. */
export function withLooseAlternatives({ oneOf, ...schema }: JsonObject): JsonObject {
  return oneOf === undefined ? schema : { anyOf: oneOf, ...schema };
}

export function orNull(schema: JsonObject): JsonObject {
  if (['$ref', 'allOf', 'anyOf', 'oneOf', 'const'].some((keyword) => keyword in schema)) {
    const { description, ...rest } = schema;
    return described({ anyOf: [rest, { type: 'null' }] }, description);
  }
  const { type, enum: values } = schema;
  return {
    ...schema,
    ...(type !== undefined && { type: [...new Set([[type].flat(), 'null'].flat())] }),
    ...(Array.isArray(values) && { enum: [...new Set([...values, null])] }),
  };
}
