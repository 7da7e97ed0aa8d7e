import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Validator } from '@seriousme/openapi-schema-validator';
import openapiTS, { astToString, COMMENT_HEADER } from 'openapi-typescript';
import { expect, it } from 'vitest';

const keelson = fileURLToPath(new URL('../../../apps/cli/bin/keelson.js', import.meta.url));
const text = execFileSync(process.execPath, [keelson, 'openapi'], { encoding: 'utf8' });
const { paths, components } = JSON.parse(text);

it('is what the API describes now; if not, run "npm run generate" in packages/sdk', async () => {
  const generated = COMMENT_HEADER + astToString(await openapiTS(text, { defaultNonNullable: false }));
  expect(readFileSync(new URL('api.gen.ts', import.meta.url), 'utf8')).toBe(generated);
});

it('comes from a valid OpenAPI 3.1 document, whose references all resolve', async () => {
  const validator = new Validator();
  expect(await validator.validate(text)).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
  expect(() => validator.resolveRefs()).not.toThrow();
});

it('asks only for what has no default', () => {
  expect(components.schemas.StartRunRequest.required).toEqual(['agent', 'input']);
  expect(components.schemas.Tool.required).toEqual(['kind', 'name']);
  expect(components.schemas.ToolVersion.required).toContain('effect');
  const optional = Object.keys(paths).filter((path) => paths[path].post?.requestBody?.required === false);
  expect(optional).toContain('/v1/runs/{id}/cancel');
  expect(optional).not.toContain('/v1/runs');
});

it('has the kinds of resource, the event stream and problem details', () => {
  expect(components.schemas.Resource.anyOf).toContainEqual({ $ref: '#/components/schemas/Policy' });
  const { responses } = paths['/v1/runs/{id}/events'].get;
  expect(Object.keys(responses[200].content)).toEqual(['application/json', 'text/event-stream']);
  expect(Object.keys(responses.default.content)).toEqual(['application/problem+json']);
});
