import {
  isJsonObject,
  Problem,
  suggestion,
  type Json,
  type JsonObject,
  type OpenApiImport,
  type OpenApiImportBody,
} from '@keelson/contracts';
import { BUILT_IN_TOOLS } from '@keelson/engine';
import { Unfit, type ApiDocument } from './document.ts';
import { heading } from './shapes.ts';

export type Listed = OpenApiImport['operations'][number];

export interface Operation {
  listed: Listed;
  description: string;
  own: JsonObject;
  pathItem: JsonObject;
}

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace']);

/** Every provider takes a name of 64 characters, and this leaves room for a number. */
const LONGEST_NAME = 60;
const LONGEST_SUMMARY = 200;

export const objectOf = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {});

export const snakeCase = (text: string): string =>
  text
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[^A-Za-z\d]+/g, '_')
    .replace(/^_|_$/g, '')
    .toLowerCase();

/** Gives each name as it is the first time, and with a number after that. */
export function uniqueNames(taken: Iterable<string> = []): (wanted: string) => string {
  const uses = new Map([...taken].map((name) => [name, 1]));
  return function unique(wanted: string): string {
    const count = (uses.get(wanted) ?? 0) + 1;
    uses.set(wanted, count);
    return count === 1 ? wanted : unique(`${wanted}_${count}`);
  };
}

function operationsAt(path: string, pathItem: JsonObject, nameOf: (id: string) => string): Operation[] {
  return Object.entries(pathItem).flatMap(([key, own]) => {
    if (!METHODS.has(key) || !isJsonObject(own)) return [];
    const { operationId, summary, description = '', tags, deprecated } = heading.parse(own);
    const method = key.toUpperCase();
    const id = operationId || `${method} ${path}`;
    const line = (summary || description).trim().split('\n')[0]?.slice(0, LONGEST_SUMMARY) ?? '';
    return {
      listed: { id, method, path, summary: line, tags, deprecated, tool: nameOf(id) },
      description,
      own,
      pathItem,
    };
  });
}

/** Each operation, and a note for each path that cannot be read. */
export function listOperations(
  document: ApiDocument,
  prefix = '',
): { operations: Operation[]; notes: OpenApiImport['notes'] } {
  const unique = uniqueNames(BUILT_IN_TOOLS.keys());
  const nameOf = (id: string): string =>
    unique(prefix + (snakeCase(id) || 'operation').slice(0, Math.max(20, LONGEST_NAME - prefix.length)));
  const notes: OpenApiImport['notes'] = [];
  const operations = Object.entries(objectOf(document.root.paths)).flatMap(([path, pathItem]) => {
    try {
      return path.startsWith('x-') ? [] : operationsAt(path, objectOf(document.follow(pathItem)), nameOf);
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      notes.push({ operation: path, message: error.message, skipped: true });
      return [];
    }
  });
  return { operations, notes };
}

export const keysOf = ({ id, method, path }: Listed): string[] => [id, `${method} ${path}`];

export function requireKnown(field: string, noun: string, given: readonly string[], known: string[]): void {
  const all = new Set(known);
  const [unknown] = given.filter((one) => !all.has(one));
  if (unknown === undefined) return;
  const message = `The document has no ${noun} "${unknown}".${suggestion(unknown, known)}`;
  throw Problem.of('invalid_request', [{ path: field, message }]);
}

export function choose(all: Operation[], { operations, tags }: OpenApiImportBody): Operation[] {
  if (!operations && !tags) return all;
  requireKnown(
    'operations',
    'operation',
    operations ?? [],
    all.flatMap(({ listed }) => keysOf(listed)),
  );
  requireKnown(
    'tags',
    'tag',
    tags ?? [],
    all.flatMap(({ listed }) => listed.tags),
  );
  const [wanted, wantedTags] = [new Set(operations), new Set(tags)];
  return all.filter(
    ({ listed }) => keysOf(listed).some((key) => wanted.has(key)) || listed.tags.some((tag) => wantedTags.has(tag)),
  );
}
