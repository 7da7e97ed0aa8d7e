import type { HttpParameter, HttpTarget, Json, JsonObject } from '@keelson/contracts';
import { encodePair, headerText, pairsOf, type Pair } from './styles.ts';

export interface Placed extends HttpParameter {
  argument: string;
  name: string;
}

export const argumentOf = (args: JsonObject, name: string): Json | undefined =>
  Object.hasOwn(args, name) ? args[name] : undefined;

export const parametersIn = ({ parameters = {} }: HttpTarget, place: HttpParameter['in']): Placed[] =>
  Object.entries(parameters).flatMap(([argument, parameter]) =>
    parameter.in === place ? { ...parameter, argument, name: parameter.name ?? argument } : [],
  );

/** The arguments that no parameter takes. */
export const otherArguments = ({ parameters }: HttpTarget, args: JsonObject): JsonObject =>
  parameters ? Object.fromEntries(Object.entries(args).filter(([key]) => !Object.hasOwn(parameters, key))) : args;

const fold = (key: string): string => key.trim().replace(/\[\]$/, '').toUpperCase().toLowerCase();

/** Many servers ignore the case of a parameter, and read `key[]` and `key[part]` as setting `key`. */
export function overrides(key: string, otherKey: string): boolean {
  const [given, other] = [fold(key), fold(otherKey)];
  return given === other || given.startsWith(`${other}[`) || other.startsWith(`${given}[`);
}

/** The keys of an exploded object become names of their own, with which a model could set what no rule has seen. */
export function ownPairs(name: string, pairs: Pair[], taken: readonly string[]): Pair[] {
  const others = taken.filter((other) => other !== name);
  const clash = pairs.find(([key]) => key !== name && others.some((other) => overrides(key, other)));
  if (clash) throw new Error(`"${name}" cannot set "${clash[0]}", which is a parameter of its own.`);
  return pairs;
}

/** The encoded `name=value` of each parameter that has a value. `fixed` are the names that the tool itself sets. */
export function encodeParameters(parameters: readonly Placed[], args: JsonObject, fixed: readonly string[]): string[] {
  const taken = [...fixed, ...parameters.map(({ name }) => name)];
  return parameters.flatMap((parameter) => {
    const { argument, name } = parameter;
    const value = argumentOf(args, argument);
    return value === undefined ? [] : ownPairs(name, pairsOf(name, value, parameter), taken).map(encodePair);
  });
}

/** The tool's fixed headers, with those that arguments make. */
export function withHeaderParameters(
  http: HttpTarget,
  args: JsonObject,
  fixed: Record<string, string>,
): Record<string, string> {
  if (!http.parameters) return fixed;
  const given = parametersIn(http, 'header').flatMap((parameter): [string, string][] => {
    const value = argumentOf(args, parameter.argument) ?? null;
    return value === null ? [] : [[parameter.name.toLowerCase(), headerText(parameter.argument, value, parameter)]];
  });
  const fixedCookies = fixed.cookie?.split(/; */) ?? [];
  const names = fixedCookies.map((cookie) => cookie.replace(/=.*/, ''));
  const cookie = [...fixedCookies, ...encodeParameters(parametersIn(http, 'cookie'), args, names)].join('; ');
  return { ...Object.fromEntries(given), ...fixed, ...(cookie && { cookie }) };
}
