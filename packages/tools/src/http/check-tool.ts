import { isJsonObject, suggestion, type HttpTarget, type Json, type ToolResource } from '@keelson/contracts';
import { overrides } from './parameters.ts';
import { parseTemplate, placeholdersOf } from './url-template.ts';

interface Fault {
  path: string;
  message: string;
}

function referredTo(ref: Json | undefined, root: Json): Json | undefined {
  if (typeof ref !== 'string' || !ref.startsWith('#/')) return undefined;
  const keys = ref.slice(2).split('/');
  return keys.reduce<Json | undefined>((parent, key) => (isJsonObject(parent) ? parent[key] : undefined), root);
}

/** The names of the top-level arguments, also where the schema is put together from parts. */
function declaredIn(schema: Json | undefined, root: Json, seen: Set<Json> = new Set()): string[] {
  if (!isJsonObject(schema) || seen.has(schema)) return [];
  seen.add(schema);
  const parts = [schema.allOf, schema.anyOf, schema.oneOf].flatMap((list) => (Array.isArray(list) ? list : []));
  return [
    ...Object.keys(isJsonObject(schema.properties) ? schema.properties : {}),
    ...[...parts, referredTo(schema.$ref, root)].flatMap((part) => declaredIn(part, root, seen)),
  ];
}

const faultIf = (isFault: boolean, path: string, message: string): Fault[] => (isFault ? [{ path, message }] : []);

const undeclared = (name: string, known: string[], shown = `"${name}"`): string =>
  `${shown} is neither a property of the input nor bound.${suggestion(name, known)}`;

function checkUrl(http: HttpTarget, known: string[]): Fault[] {
  const url = parseTemplate(http.url);
  const misplaced = `${url.host} ${url.search} ${url.hash}`.match(/\{[\w$.-]+\}/g) ?? [];
  const unknown = placeholdersOf(url).filter((name) => !known.includes(name));
  const messages = [
    ...misplaced.map(
      (placeholder) =>
        `${placeholder} is outside the URL's path, the only place where arguments are filled in. ` +
        "A GET tool's other arguments are added to the query.",
    ),
    ...unknown.map((name) => undeclared(name, known, `{${name}}`)),
  ];
  return [...new Set(messages)].map((message) => ({ path: 'http.url', message }));
}

function checkParameters(http: HttpTarget, known: string[]): Fault[] {
  const url = parseTemplate(http.url);
  const placeholders = placeholdersOf(url);
  const taken = {
    path: [],
    cookie: [],
    query: [...url.searchParams.keys(), ...Object.keys(http.query ?? {})],
    header: ['Authorization', 'Cookie', ...Object.keys(http.headers ?? {})],
  };
  return Object.entries(http.parameters ?? {}).flatMap(([argument, { in: place, name = argument }]) => {
    const path = `http.parameters.${argument}`;
    return [
      ...faultIf(!known.includes(argument), path, undeclared(argument, known)),
      ...faultIf(place === 'path' && !placeholders.includes(argument), path, `The URL's path has no {${argument}}`),
      ...faultIf(
        taken[place].some((fixed) => overrides(name, fixed)),
        path,
        `An argument cannot set "${name}", which is the tool's to set`,
      ),
    ];
  });
}

function checkBody({ method, body, headers = {}, files = [], parameters = {} }: HttpTarget, known: string[]): Fault[] {
  const { type = 'json', from } = body ?? {};
  const setsType = Object.keys(headers).some((name) => name.toLowerCase() === 'content-type');
  const carriesFiles = method !== 'GET' && type !== 'form' && type !== 'none';
  const inBody = known.filter((name) => (from === undefined ? !Object.hasOwn(parameters, name) : name === from));
  return [
    ...faultIf(method === 'GET' && body !== undefined && type !== 'none', 'http.body', 'A GET has no body'),
    ...faultIf(type === 'raw' && from === undefined, 'http.body.from', 'Name the argument that is the raw body'),
    ...(from === undefined ? [] : faultIf(!known.includes(from), 'http.body.from', undeclared(from, known))),
    ...faultIf(type === 'multipart' && setsType, 'http.headers', 'A multipart body sets its own Content-Type'),
    ...faultIf(files.length > 0 && !carriesFiles, 'http.files', 'Only a json, multipart or raw body can carry a file'),
    ...files.flatMap((file, index) =>
      faultIf(
        !inBody.some((name) => `${file}.`.startsWith(`${name}.`)),
        `http.files[${index}]`,
        `"${file}" is not among the arguments that make the body.${suggestion(file, inBody)}`,
      ),
    ),
  ];
}

/** Faults in a tool's request that its schema cannot express. */
export function checkHttpTool({ http, input, bind = {} }: ToolResource): Fault[] {
  if (!http) return [];
  const known = [...declaredIn(input, input), ...Object.keys(bind)];
  return [...checkUrl(http, known), ...checkParameters(http, known), ...checkBody(http, known)];
}
