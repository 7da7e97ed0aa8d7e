import { unescape } from 'node:querystring';
import { stringifyJson, type HttpTarget, type Json, type JsonObject } from '@keelson/contracts';

/** `{name}` as the URL parser leaves it in a path. */
const PLACEHOLDER = /%7B([^/]*?)%7D/g;
const DOT_SEGMENT = /^(\.|%2e){1,2}$/i;

/** The parser escapes braces in upper case, so lower case keeps apart those that the author escaped. */
export const parseTemplate = (url: string): URL => new URL(url.replace(/%7[BD]/g, (brace) => brace.toLowerCase()));

export const placeholdersOf = ({ pathname }: URL): string[] =>
  Array.from(pathname.matchAll(PLACEHOLDER), ([, name = '']) => unescape(name));

const encode = (value: Json): string =>
  encodeURIComponent(typeof value === 'string' ? value.toWellFormed() : stringifyJson(value));

function pathValue(name: string, args: JsonObject): string {
  const value = Object.hasOwn(args, name) ? args[name] : undefined;
  if (value !== undefined && value !== '' && typeof value !== 'object') return encode(value);
  throw new Error(
    `The argument "${name}" is part of the URL's path, and must be a number, a boolean or text that is not empty.`,
  );
}

function fillSegment(segment: string, args: JsonObject): string {
  const filled = segment.replace(PLACEHOLDER, (_, name: string) => pathValue(unescape(name), args));
  // No encoding helps here: servers take `%2e%2e` for `..` too.
  if (DOT_SEGMENT.test(filled)) throw new Error(`${unescape(segment)} in the URL's path cannot be "." or "..".`);
  return filled;
}

const fold = (key: string): string => key.trim().replace(/\[\]$/, '').toUpperCase().toLowerCase();

/** Many servers ignore the case of a parameter, and read `key[]` and `key[part]` as setting `key`. */
function overrides(key: string, fixedKey: string): boolean {
  const [given, fixed] = [fold(key), fold(fixedKey)];
  return given === fixed || given.startsWith(`${fixed}[`) || fixed.startsWith(`${given}[`);
}

function queryPairs(template: URL, args: JsonObject): string[] {
  const inPath = placeholdersOf(template);
  const fixedKeys = [...template.searchParams.keys()];
  return Object.entries(args)
    .filter(
      ([key, value]) => value !== null && !inPath.includes(key) && !fixedKeys.some((fixed) => overrides(key, fixed)),
    )
    .flatMap(([key, value]) =>
      (Array.isArray(value) ? value : [value]).map((item) => `${encode(key)}=${encode(item)}`),
    );
}

/** The URL for one call. Throws, in words for the model, if an argument cannot take its place in the path. */
export function urlFor({ url: template, method }: HttpTarget, args: JsonObject): URL {
  const url = parseTemplate(template);
  if (method === 'GET') url.search = [url.search, ...queryPairs(url, args)].filter(Boolean).join('&');
  if (template.includes('{')) {
    url.pathname = url.pathname
      .split('/')
      .map((segment) => fillSegment(segment, args))
      .join('/');
  }
  return url;
}
