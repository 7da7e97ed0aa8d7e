import { unescape } from 'node:querystring';
import type { HttpTarget, JsonObject } from '@keelson/contracts';
import { argumentOf, encodeParameters, otherArguments, overrides, parametersIn } from './parameters.ts';
import { encodePair, pairsOf, pathText } from './styles.ts';

/** `{name}` as the URL parser leaves it in a path. */
const PLACEHOLDER = /%7B([^/]*?)%7D/g;
const DOT_SEGMENT = /^(\.|%2e){1,2}$/i;

/** The parser escapes braces in upper case, so lower case keeps apart those that the author escaped. */
export const parseTemplate = (url: string): URL => new URL(url.replace(/%7[BD]/g, (brace) => brace.toLowerCase()));

export const placeholdersOf = ({ pathname }: URL): string[] =>
  Array.from(pathname.matchAll(PLACEHOLDER), ([, name = '']) => unescape(name));

function pathValue(argument: string, http: HttpTarget, args: JsonObject): string {
  const value = argumentOf(args, argument) ?? '';
  const parameter = parametersIn(http, 'path').find((declared) => declared.argument === argument);
  if (value !== '' && (parameter || typeof value !== 'object')) {
    return pathText(parameter?.name ?? argument, value, parameter ?? {});
  }
  throw new Error(
    `The argument "${argument}" is part of the URL's path, and must be a number, a boolean or text that is not empty.`,
  );
}

function fillSegment(segment: string, http: HttpTarget, args: JsonObject): string {
  const filled = segment.replace(PLACEHOLDER, (_, name: string) => pathValue(unescape(name), http, args));
  // No encoding helps here: servers take `%2e%2e` for `..` too.
  if (DOT_SEGMENT.test(filled)) throw new Error(`${unescape(segment)} in the URL's path cannot be "." or "..".`);
  return filled;
}

function queryPairs(template: URL, http: HttpTarget, args: JsonObject, reveal: (secret: string) => string): string[] {
  const secrets = Object.entries(http.query ?? {});
  const fixed = [...template.searchParams.keys(), ...secrets.map(([name]) => name)];
  const declared = parametersIn(http, 'query');
  const taken = [...fixed, ...declared.map(({ name }) => name)];
  const inPath = placeholdersOf(template);
  const others = Object.entries(http.method === 'GET' ? otherArguments(http, args) : {}).filter(
    ([key]) => !inPath.includes(key) && !taken.some((name) => overrides(key, name)),
  );
  return [
    ...secrets.map(([name, { secret }]) => encodePair([name, [reveal(secret)]])),
    ...encodeParameters(declared, args, [...fixed, ...others.map(([key]) => key)]),
    ...others.flatMap(([key, value]) => pairsOf(key, value).map(encodePair)),
  ];
}

/** The URL for one call. Throws, in words for the model, if an argument cannot take its place. */
export function urlFor(http: HttpTarget, args: JsonObject, reveal: (secret: string) => string): URL {
  const url = parseTemplate(http.url);
  if (http.method === 'GET' || http.parameters || http.query) {
    url.search = [url.search, ...queryPairs(url, http, args, reveal)].filter(Boolean).join('&');
  }
  if (http.url.includes('{')) {
    url.pathname = url.pathname
      .split('/')
      .map((segment) => fillSegment(segment, http, args))
      .join('/');
  }
  return url;
}
