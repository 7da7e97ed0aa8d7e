import { unescape } from 'node:querystring';
import {
  describeIssue,
  isJsonObject,
  issuesOf,
  messageOf,
  parseOutsideJson,
  Problem,
  readYaml,
  stringifyJson,
  type Json,
  type JsonObject,
} from '@keelson/contracts';
import type { z } from 'zod';

/** Why one operation cannot become a tool. The document's others still can. */
export class Unfit extends Error {}

const MOST_HOPS = 20;

const invalid = (message: string): Problem => Problem.of('invalid_request', [{ path: 'document', message }]);

function parse(text: string): Json | undefined {
  try {
    // JSON is YAML too, but its own parser is many times as quick.
    if (/^\s*\{\s*"/.test(text)) return parseOutsideJson(text);
    const [value, ...more] = readYaml(text).filter((document) => document !== null);
    if (more.length > 0) throw new Error('Expected one YAML document, and found several');
    return value;
  } catch (error) {
    throw invalid(`${error instanceof SyntaxError ? 'Not valid JSON: ' : ''}${messageOf(error).slice(0, 300)}`);
  }
}

function requireVersion(root: Json | undefined): asserts root is JsonObject {
  const { openapi, swagger } = isJsonObject(root) ? root : ({} as JsonObject);
  if (swagger !== undefined) throw invalid('This is Swagger 2. Convert it to OpenAPI 3 first');
  if (openapi === undefined) throw invalid('Not an OpenAPI document: it has no "openapi" field');
  // YAML reads an unquoted 3.0 as a number.
  const version = stringifyJson(openapi);
  if (!/^(3$|"?3\.[01]\b)/.test(version))
    throw invalid(`OpenAPI 3.0 and 3.1 can be imported, and this is ${version.slice(0, 20)}`);
}

/** An OpenAPI document. Its parts are checked as they are used, so that a fault in one operation spoils no other. */
export class ApiDocument {
  readonly root: JsonObject;

  constructor(text: string) {
    const root = parse(text.replace(/^\ufeff/, ''));
    requireVersion(root);
    this.root = root;
  }

  /** Nothing is ever fetched, from the network or from a disk. */
  target(ref: string): Json {
    if (!ref.startsWith('#')) {
      throw new Unfit(
        `The $ref "${ref}" is outside the document, and is not fetched. Bundle the document into one file`,
      );
    }
    const [anchor, ...keys] = unescape(ref.slice(1)).split('/');
    let found: Json | undefined = anchor === '' ? this.root : undefined;
    for (const escaped of keys) {
      const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
      found = typeof found === 'object' && found && Object.hasOwn(found, key) ? (found as JsonObject)[key] : undefined;
    }
    if (found === undefined) throw new Unfit(`The $ref "${ref}" points to nothing`);
    return found;
  }

  /** What a part that may be a reference stands for. */
  follow(part: Json | undefined): Json | undefined {
    let found = part;
    for (let hops = 0; isJsonObject(found) && typeof found.$ref === 'string'; hops++) {
      if (hops === MOST_HOPS) throw new Unfit(`The $ref "${found.$ref}" leads round in a circle`);
      const { $ref, ...beside } = found;
      const target = this.target($ref);
      found = isJsonObject(target) ? { ...target, ...beside } : target;
    }
    return found;
  }

  read<Part>(shape: z.ZodType<Part>, part: Json | undefined, place: string): Part {
    const parsed = shape.safeParse(this.follow(part));
    if (parsed.success) return parsed.data;
    const [first] = issuesOf(parsed.error);
    throw new Unfit(`${place}: ${first && describeIssue(first)}`);
  }
}
