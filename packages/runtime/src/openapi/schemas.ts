import { isJsonObject, type Json, type JsonObject } from '@keelson/contracts';
import { Schema } from '@keelson/policy';
import { compiles } from '../resources/compiles.ts';
import { Unfit, type ApiDocument } from './document.ts';
import {
  described,
  KEPT,
  LIST_OF_SCHEMAS,
  MAP_OF_SCHEMAS,
  ONE_SCHEMA,
  orNull,
  withDefaultAsProse,
  withExclusiveBounds,
  withLooseAlternatives,
  type Direction,
} from './keywords.ts';
import { objectOf, snakeCase, uniqueNames } from './operations.ts';

const MOST_SCHEMAS = 5000;

/** Below this, references stay references, so that a tool nests no deeper than an apply takes. */
const DEEPEST_INLINED = 12;

export const FILE_ID = 'The id of a file, from a [file] line; not its content.';

const DEFINITIONS = '#/$defs/';

/** How 3.0 and 3.1 say that a value is bytes. */
const isBytes = ({ format, contentMediaType, contentEncoding }: JsonObject): boolean =>
  format === 'binary' ||
  (typeof contentMediaType === 'string' && !contentEncoding && !/^text\/|json/.test(contentMediaType));

const hasRef = (value: Json): boolean =>
  typeof value === 'object' && value !== null && ('$ref' in value || Object.values(value).some(hasRef));

/**
 * Makes one self-contained JSON Schema out of a document's. A reference is written out the first time, which models
 * read best, and goes to `$defs` when it comes again, so that neither recursion nor sharing makes the schema explode.
 */
export class SchemaConverter {
  readonly #document: ApiDocument;
  readonly #direction: Direction;
  readonly #seen = new Set<string>();
  readonly #names = new Map<string, string>();
  readonly #unique = uniqueNames();
  readonly #definitions: JsonObject = {};
  #count = 0;

  constructor(document: ApiDocument, direction: Direction) {
    this.#document = document;
    this.#direction = direction;
  }

  convert(source: Json | undefined, depth = 0): JsonObject {
    if (++this.#count > MOST_SCHEMAS) throw new Unfit(`Its ${this.#direction} is made of over ${MOST_SCHEMAS} schemas`);
    if (!isJsonObject(source)) return source === false ? { not: {} } : {};
    if (this.#direction === 'input' && isBytes(source))
      return described({ type: 'string' }, source.description, FILE_ID);
    const own = this.#keywords(source, depth);
    const whole = typeof source.$ref === 'string' ? this.#withTarget(own, source.$ref, depth) : own;
    const schema = source.nullable === true ? orNull(whole) : whole;
    return this.#direction === 'input'
      ? withDefaultAsProse(withExclusiveBounds(schema), source)
      : withLooseAlternatives(schema);
  }

  /** The root, with the definitions that it and everything else converted so far refer to. Throws if it is not valid. */
  complete(root: JsonObject): JsonObject {
    // Converting one may add others, which a Map's iterator still reaches.
    for (const [ref, name] of this.#names) this.#definitions[name] = this.convert(this.#document.target(ref));
    const schema = this.#names.size > 0 ? { ...root, $defs: this.#definitions } : root;
    const [fault] = compiles('', () => new Schema(schema));
    if (fault) throw new Unfit(`The schema of its ${this.#direction} is not valid: ${fault.message}`);
    return schema;
  }

  #withTarget(own: JsonObject, ref: string, depth: number): JsonObject {
    this.#document.follow({ $ref: ref });
    const source = this.#document.target(ref);
    const isInlined = !hasRef(source) || (!this.#seen.has(ref) && depth < DEEPEST_INLINED);
    this.#seen.add(ref);
    const target = isInlined ? this.convert(source, depth) : { $ref: DEFINITIONS + this.#nameOf(ref) };
    const { description, ...constraints } = own;
    const whole = Object.keys(constraints).length > 0 ? { allOf: [target, constraints] } : target;
    return described(whole, description, target.description);
  }

  #nameOf(ref: string): string {
    const name = this.#names.get(ref) ?? this.#unique(snakeCase(ref.slice(ref.lastIndexOf('/'))) || 'schema');
    this.#names.set(ref, name);
    return name;
  }

  #keywords(source: JsonObject, depth: number): JsonObject {
    const child = (value: Json): Json => (typeof value === 'boolean' ? value : this.convert(value, depth + 1));
    const schema: JsonObject = {};
    for (const [keyword, value] of Object.entries(this.#withoutOneWay(source))) {
      if (!KEPT[this.#direction].has(keyword) || (value === null && keyword !== 'const')) continue;
      if (ONE_SCHEMA.has(keyword)) schema[keyword] = child(value);
      else if (LIST_OF_SCHEMAS.has(keyword) && Array.isArray(value)) schema[keyword] = value.map(child);
      else if (MAP_OF_SCHEMAS.has(keyword)) schema[keyword] = mapValues(objectOf(value), child);
      // Older dialects had `required: true` on the property, which documents still do and servers do not mean.
      else if (keyword !== 'required' || Array.isArray(value)) schema[keyword] = value;
    }
    return this.#direction === 'output' ? withOptionalAsNullable(schema) : schema;
  }

  /** A `readOnly` property is not sent, and a `writeOnly` one is not answered. */
  #withoutOneWay(source: JsonObject): JsonObject {
    const { properties, required } = source;
    if (!isJsonObject(properties)) return source;
    const flag = this.#direction === 'input' ? 'readOnly' : 'writeOnly';
    const travels = (name: Json): boolean => objectOf(this.#document.follow(properties[name as string]))[flag] !== true;
    return {
      ...source,
      properties: Object.fromEntries(Object.entries(properties).filter(([name]) => travels(name))),
      ...(Array.isArray(required) && { required: required.filter(travels) }),
    };
  }
}

const mapValues = (object: JsonObject, change: (value: Json, key: string) => Json): JsonObject =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Many services answer `null` for a field that their document only lets be absent. */
function withOptionalAsNullable(schema: JsonObject): JsonObject {
  const { properties, required } = schema;
  if (!isJsonObject(properties)) return schema;
  const needed = new Set(Array.isArray(required) ? required : []);
  return {
    ...schema,
    properties: mapValues(properties, (value, name) => (needed.has(name) ? value : orNull(objectOf(value)))),
  };
}

/** The arguments of a converted schema that hold files. Within a definition that recurs, only at its shallowest. */
export function filePaths(root: JsonObject): string[] {
  const paths = new Set<string>();
  let visits = 0;
  function visit(given: Json | undefined, path: string, within: readonly string[]): void {
    const { description, properties, items, allOf, anyOf, oneOf, $ref } = objectOf(given);
    if (++visits > 20 * MOST_SCHEMAS) throw new Unfit('Its input has too many places for a file');
    if (typeof description === 'string' && description.includes(FILE_ID)) paths.add(path);
    for (const [name, child] of Object.entries(objectOf(properties)))
      visit(child, path ? `${path}.${name}` : name, within);
    for (const part of [items, allOf, anyOf, oneOf].flat()) if (part) visit(part, path, within);
    if (typeof $ref !== 'string' || within.includes($ref)) return;
    visit(objectOf(root.$defs)[$ref.slice(DEFINITIONS.length)], path, [...within, $ref]);
  }
  visit(root, '', []);
  return [...paths];
}
