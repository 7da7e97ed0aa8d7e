import { headerName, type Json, type JsonObject } from '@keelson/contracts';
import { addArgument, type Draft } from './draft.ts';
import { described } from './keywords.ts';
import { isJsonType, parameter as parameterShape, type Parameter } from './shapes.ts';

const PLACEHOLDER = /\{([^{}]+)\}/g;

/** OpenAPI has a parameter of these names ignored. */
const DESCRIBED_ELSEWHERE = /^(accept|content-type|authorization|cookie)$/i;

const keyOf = ({ in: place, name }: Pick<Parameter, 'in' | 'name'>): string =>
  `${place} ${place === 'header' ? name.toLowerCase() : name}`;

/** The later of two parameters wins, and a placeholder that none describes is text. */
function parametersOf({ document }: Draft, path: string, given: readonly Json[]): Parameter[] {
  const inPath = Array.from(path.matchAll(PLACEHOLDER), ([, name = '']) => name);
  const implied = inPath.map((name): Parameter => ({ name, in: 'path', required: true, schema: { type: 'string' } }));
  const declared = given.map((one) => document.read(parameterShape, one, 'A parameter'));
  const all = new Map([...implied, ...declared].map((one) => [keyOf(one), one]));
  return [...all.values()].filter((one) => one.in !== 'path' || inPath.includes(one.name));
}

/** Whether the model has a say in it. It has none where a secret or Keelson sets the value. */
function isArgument(draft: Draft, parameter: Parameter): boolean {
  const { in: place, name } = parameter;
  if (place === 'query') return !Object.hasOwn(draft.query, name);
  if (place !== 'header') return true;
  if (name.toLowerCase() === 'idempotency-key') {
    draft.notes.push('It takes an Idempotency-Key, which Keelson sends. With "effect: idempotent" it would be retried');
  }
  const isFixed = Object.keys(draft.headers).some((header) => header.toLowerCase() === name.toLowerCase());
  return !isFixed && !DESCRIBED_ELSEWHERE.test(name) && headerName.safeParse(name).success;
}

/** Only what differs from a tool's defaults is written. The one difference from OpenAPI's is an object in a query. */
function spellingOf({ in: place, style, explode, content }: Parameter, { type, properties }: JsonObject): JsonObject {
  if (content) return Object.keys(content).some(isJsonType) ? { json: true } : {};
  const usual = place === 'query' || place === 'cookie' ? 'form' : 'simple';
  const isObject = [type].flat().includes('object') || properties !== undefined;
  const used = style ?? usual;
  return {
    ...((used !== usual || (isObject && used === 'form')) && { style: used }),
    ...(explode !== undefined && explode !== (used === 'form') && used !== 'deepObject' && { explode }),
  };
}

function addParameter(draft: Draft, parameter: Parameter): string {
  const { name, in: place, required, description, content, allowReserved } = parameter;
  const schema = draft.schemas.convert(content ? Object.values(content)[0]?.schema : parameter.schema);
  const argument = addArgument(
    draft,
    name,
    described(schema, description, schema.description),
    required || place === 'path',
  );
  draft.parameters[argument] = { in: place, ...(argument !== name && { name }), ...spellingOf(parameter, schema) };
  if (allowReserved)
    draft.notes.push(`Reserved characters in "${name}" are percent-encoded, in spite of allowReserved`);
  return argument;
}

/** Gives the path with the arguments' names in its placeholders. */
export function addParameters(draft: Draft, path: string, given: readonly Json[]): string {
  const added = parametersOf(draft, path, given).filter((parameter) => isArgument(draft, parameter));
  const names = new Map(added.map((parameter) => [keyOf(parameter), addParameter(draft, parameter)]));
  return path.replace(PLACEHOLDER, (_, name: string) => `{${names.get(keyOf({ in: 'path', name }))}}`);
}
