import { isJsonObject, suggestion, type Json, type ToolResource } from '@keelson/contracts';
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

/** Faults in a tool's URL that its schema cannot express. */
export function checkHttpTool({ http, input, bind = {} }: ToolResource): Fault[] {
  if (!http) return [];
  const url = parseTemplate(http.url);
  const known = [...declaredIn(input, input), ...Object.keys(bind)];
  const misplaced = `${url.host} ${url.search} ${url.hash}`.match(/\{[\w$.-]+\}/g) ?? [];
  const unknown = placeholdersOf(url).filter((name) => !known.includes(name));
  const messages = [
    ...misplaced.map(
      (placeholder) =>
        `${placeholder} is outside the URL's path, the only place where arguments are filled in. ` +
        "A GET tool's other arguments are added to the query.",
    ),
    ...unknown.map((name) => `{${name}} is neither a property of the input nor bound.${suggestion(name, known)}`),
  ];
  return [...new Set(messages)].map((message) => ({ path: 'http.url', message }));
}
