import {
  isJsonObject,
  issuesOf,
  KINDS,
  Problem,
  RESOURCE_KINDS,
  suggestion,
  type Issue,
  type Json,
  type JsonObject,
  type Resource,
} from '@keelson/contracts';
import { titleOf } from './catalog.ts';

/** A resource that was read from the API can be applied again as it came. */
function withoutStamp(given: JsonObject): JsonObject {
  if (!('appliedAt' in given)) return given;
  const { version: _v, appliedAt: _a, appliedBy: _b, spent: _s, held: _h, ...resource } = given;
  return resource;
}

function parseOne(given: Json): Resource | Issue[] {
  if (!isJsonObject(given)) return [{ path: '', message: 'A resource is an object with a kind and a name' }];
  const kind = KINDS.find((known) => known === given.kind);
  if (!kind) {
    const advice = typeof given.kind === 'string' ? suggestion(given.kind, KINDS) : '';
    return [{ path: 'kind', message: `Expected one of ${KINDS.join(', ')}.${advice}` }];
  }
  const parsed = RESOURCE_KINDS[kind].schema.safeParse(withoutStamp(given));
  return parsed.success ? parsed.data : issuesOf(parsed.error);
}

function describe(given: Json, index: number): string {
  const { kind, name } = isJsonObject(given) ? given : ({} as JsonObject);
  return typeof kind === 'string' && typeof name === 'string'
    ? titleOf({ kind, name }).slice(0, 300)
    : `Resource ${index + 1}`;
}

/** Gives the resources with their defaults, or throws with the faults of all of them. */
export function parseResources(given: readonly Json[]): Resource[] {
  if (given.length === 0) throw new Problem('invalid_resources', 'There are no resources to apply');
  const resources = new Map<string, Resource>();
  const issues = given.flatMap((one, index): Issue[] => {
    const place = { resource: describe(one, index), index };
    const parsed = parseOne(one);
    if (Array.isArray(parsed)) return parsed.map((issue) => ({ ...place, ...issue }));
    if (resources.has(place.resource)) return [{ ...place, path: 'name', message: 'It stands twice in this request' }];
    resources.set(place.resource, parsed);
    return [];
  });
  if (issues.length > 0) throw Problem.of('invalid_resources', issues);
  return [...resources.values()];
}
