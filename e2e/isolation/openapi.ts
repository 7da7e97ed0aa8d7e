import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '@keelson/testkit';

const keelson = join(ROOT, 'apps', 'cli', 'bin', 'keelson.js');
const { paths, components } = JSON.parse(
  execFileSync(process.execPath, [keelson, 'openapi'], { encoding: 'utf8', maxBuffer: Infinity }),
);

const FORMATS = {
  email: 'someone@example.com',
  'date-time': '2027-01-01T00:00:00Z',
  date: '2027-01-01',
  uuid: '00000000-0000-4000-8000-000000000000',
};

/** Every operation of the OpenAPI document. */
export const ROUTES = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { parameters = [], requestBody, 'x-access': access }]) => ({
    name: `${method.toUpperCase()} ${path}`,
    method: method.toUpperCase(),
    path,
    access,
    query: parameters.filter((parameter) => parameter.in === 'query'),
    body: requestBody?.content['application/json']?.schema,
  })),
);

export const resolved = (schema) => (schema.$ref ? components.schemas[schema.$ref.split('/').at(-1)] : schema);

/** The least that the schema accepts. A field that `known` names gets the value from there. */
export function exampleOf(given, known = {}) {
  const schema = resolved(given);
  const [choice] = schema.anyOf ?? schema.oneOf ?? [];
  if (choice) return exampleOf(choice, known);
  if ('const' in schema || schema.enum) return schema.const ?? schema.enum[0];
  switch ([schema.type].flat()[0]) {
    case 'object':
      return Object.fromEntries(
        (schema.required ?? []).map((field) => [field, known[field] ?? exampleOf(schema.properties[field], known)]),
      );
    case 'array':
      return Array.from({ length: schema.minItems ?? 0 }, () => exampleOf(schema.items, known));
    case 'integer':
    case 'number':
      return Math.max(schema.minimum ?? 1, 1);
    case 'boolean':
      return false;
    default:
      return FORMATS[schema.format] ?? 'x'.repeat(schema.minLength || 1);
  }
}
