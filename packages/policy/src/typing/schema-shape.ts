import { isJsonObject, type Json, type JsonObject } from '@keelson/contracts';
import { ANY, both, either, ofType, oneOf, recordOf, type Shape, type Type } from './shape.ts';

const UNKNOWABLE: Shape = { ...ANY, fields: 'open' };

const objectOr = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {});
const listOr = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);

function shapeOfType(type: Json): Shape {
  if (type === 'null') return oneOf([null]);
  return ofType(type === 'integer' ? 'number' : type === 'array' ? 'list' : (type as Type));
}

/** Few schemas forbid other properties, yet one that lists some means those. */
function fieldsOf(schema: JsonObject): Shape['fields'] {
  const others = schema.additionalProperties ?? schema.unevaluatedProperties;
  if (others || schema.patternProperties || schema.$dynamicRef || schema.$recursiveRef) return 'open';
  return others === false || Object.keys(objectOr(schema.properties)).length > 0 ? 'listed' : 'unsaid';
}

/** Reads a JSON Schema no deeper than it is asked to, since it may refer to itself. */
class SchemaReader {
  readonly #root: JsonObject;
  readonly #shapes = new Map<JsonObject, Shape>();

  constructor(root: JsonObject) {
    this.#root = root;
  }

  read(schema: Json | undefined): Shape {
    if (!isJsonObject(schema)) return ANY;
    const known = this.#shapes.get(schema);
    if (known) return known;
    this.#shapes.set(schema, UNKNOWABLE);
    const all = (schemas: Json | undefined): Shape[] => listOr(schemas).map((part) => this.read(part));
    const conditional = [schema.if, schema.then, schema.else].flatMap((part) => part ?? []);
    const dependent = Object.values(objectOr(schema.dependentSchemas ?? schema.dependencies));
    const sometimes = all([...conditional, ...dependent]);
    const shape = both([
      this.#structureOf(schema),
      schema.const === undefined ? ANY : oneOf([schema.const]),
      Array.isArray(schema.enum) ? oneOf(schema.enum) : ANY,
      schema.type ? either([schema.type, schema.nullable ? 'null' : []].flat().map(shapeOfType)) : ANY,
      typeof schema.$ref === 'string' ? this.#follow(schema.$ref) : ANY,
      ...all(schema.allOf),
      either(all(schema.anyOf)),
      either(all(schema.oneOf)),
      either([...sometimes, ANY]),
    ]);
    this.#shapes.set(schema, shape);
    return shape;
  }

  #structureOf(schema: JsonObject): Shape {
    const properties = new Map(Object.entries(objectOr(schema.properties)));
    const required = listOr(schema.required).filter((name) => typeof name === 'string');
    const names = new Set([...properties.keys(), ...required]);
    return {
      ...ANY,
      fields: fieldsOf(schema),
      names,
      field: (name) => (names.has(name) ? this.read(properties.get(name)) : undefined),
      requires: (name) => required.includes(name) || objectOr(properties.get(name)).default !== undefined,
      item: () => (schema.prefixItems ? ANY : this.read(schema.items)),
    };
  }

  #follow(reference: string): Shape {
    const [start, ...keys] = reference.split('/');
    const target = keys.reduce<Json | undefined>(
      (parent, key) =>
        (parent as JsonObject | undefined)?.[decodeURIComponent(key).replaceAll('~1', '/').replaceAll('~0', '~')],
      start === '#' ? this.#root : undefined,
    );
    return target === undefined ? UNKNOWABLE : this.read(target);
  }
}

/** A tool's arguments as rules see them: those that are bound are always there. */
export function shapeOfArguments(input: JsonObject, bind: Record<string, string> = {}): Shape {
  const bound = recordOf(Object.fromEntries(Object.keys(bind).map((name) => [name, ANY])));
  return both([new SchemaReader(input).read(input), { ...bound, fields: 'unsaid' }]);
}
