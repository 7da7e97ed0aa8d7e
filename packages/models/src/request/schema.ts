import { isJsonObject, type Json, type JsonObject } from '@keelson/contracts';
import { maskedCopy } from '../masking.ts';
import { memo } from '../memo.ts';
import { pointerStep, References, ROOT, type Address } from './references.ts';

const HOLDS_SCHEMAS =
  /^(items|prefixItems|(additional|unevaluated)(Items|Properties)|contains|propertyNames|not|if|then|else|(all|any|one)Of)$/;
const NAMES_SCHEMAS = /^(properties|patternProperties|dependentSchemas|dependencies|definitions|\$defs)$/;
const IDENTIFIES = /^\$(schema|id|anchor)$/;

/** Providers refuse these at the top of a tool's schema. */
const NOT_AT_TOP = ['$ref', 'allOf', 'anyOf', 'oneOf', 'not', 'enum', 'const'];

/** The name that a draft-07 keyword has in 2020-12. */
function modernName(keyword: string, schema: JsonObject): string {
  if (keyword === 'definitions' && !schema.$defs) return '$defs';
  if (!Array.isArray(schema.items)) return keyword;
  if (keyword === 'items') return 'prefixItems';
  return keyword === 'additionalItems' ? 'items' : keyword;
}

function rewrite(original: Json, was: Address, pointer: string, references: References): Json {
  const child = (value: Json, { base, pointer: old }: Address, from: string, to = from): Json =>
    rewrite(value, { base, pointer: old + from }, pointer + to, references);
  if (Array.isArray(original)) return original.map((item, index) => child(item, was, pointerStep(index)));
  if (!isJsonObject(original)) return original;

  const schema: JsonObject = {};
  const address = references.note(original, was, schema, pointer);
  for (const [keyword, value] of Object.entries(original)) {
    const name = modernName(keyword, original);
    if (HOLDS_SCHEMAS.test(keyword)) {
      schema[name] = child(value, address, `/${keyword}`, `/${name}`);
    } else if (NAMES_SCHEMAS.test(keyword) && isJsonObject(value)) {
      const entries = Object.entries(value).map(([key, named]): [string, Json] => {
        const step = pointerStep(key);
        return [key, child(named, address, `/${keyword}${step}`, `/${name}${step}`)];
      });
      schema[name] = Object.fromEntries(entries);
    } else if (!IDENTIFIES.test(keyword)) {
      schema[keyword] = value;
    }
  }
  // OpenAI refuses an array that says nothing of its items.
  if ([schema.type].flat().includes('array')) schema.items ??= {};
  return schema;
}

/** The same schema, masked, in 2020-12 and without identifiers. */
export const portableSchema = memo((schema: JsonObject): JsonObject => {
  const references = new References();
  const portable = rewrite(maskedCopy(schema) as JsonObject, ROOT, '', references) as JsonObject;
  references.repoint();
  return portable;
});

function targetOf(reference: Json | undefined, root: JsonObject): Json | undefined {
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return undefined;
  let target: Json | undefined = root;
  for (const step of reference.split('/').slice(1)) {
    const children: [string, Json][] = typeof target === 'object' && target ? Object.entries(target) : [];
    target = children.find(([key]) => pointerStep(key) === `/${step}`)?.[1];
  }
  return target;
}

/** A schema and all that it brings in through `$ref` and the given keywords. */
function branchesOf(root: JsonObject, keywords: string[]): JsonObject[] {
  const branches = new Set([root]);
  for (const branch of branches) {
    const brought = [targetOf(branch.$ref, root), ...keywords.flatMap((keyword) => branch[keyword])];
    for (const one of brought) if (isJsonObject(one)) branches.add(one);
  }
  return [...branches];
}

/** A property that several alternatives define may be any of them. */
function mergedProperties(branches: JsonObject[]): JsonObject {
  const forms = new Map<string, Map<string, Json>>();
  for (const [name, form] of branches.flatMap(
    ({ properties }) => Object.entries(properties ?? {}) as [string, Json][],
  )) {
    forms.set(name, (forms.get(name) ?? new Map<string, Json>()).set(JSON.stringify(form), form));
  }
  const merged = [...forms].map(([name, distinct]): [string, Json] => {
    const [only = {}, ...others] = distinct.values();
    return [name, others.length > 0 ? { anyOf: [only, ...others] } : only];
  });
  return Object.fromEntries(merged);
}

/** A plain object at the top. What that cannot say goes into the description, and the gate still checks it. */
export const toolSchema = memo((original: JsonObject): JsonObject => {
  const schema = portableSchema(original);
  const moved = Object.entries(schema).filter(([keyword]) => NOT_AT_TOP.includes(keyword));
  if (moved.length === 0) return { ...schema, type: 'object', properties: schema.properties ?? {} };

  const rule = `The arguments must also satisfy ${JSON.stringify(Object.fromEntries(moved))}`;
  const required = branchesOf(schema, ['allOf']).flatMap((branch) => branch.required ?? []);
  return {
    ...Object.fromEntries(Object.entries(schema).filter(([keyword]) => !NOT_AT_TOP.includes(keyword))),
    type: 'object',
    description: typeof schema.description === 'string' ? `${schema.description}\n${rule}` : rule,
    properties: mergedProperties(branchesOf(schema, ['allOf', 'anyOf', 'oneOf'])),
    required: [...new Set(required)],
  };
});
