import { stringifyJson, suggestion, type Issue, type Json } from '@keelson/contracts';
import { mayBe, type Shape, type Type } from './shape.ts';

export interface Finding extends Issue {
  /** A fault stops an apply. Anything else is a warning. */
  isFault: boolean;
}

const SHOWN = 12;

const WORDS: Record<Type, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  null: 'null',
  list: 'a list',
  object: 'an object',
};

export const describeTypes = (types: Iterable<Type> = []): string => [...types].map((type) => WORDS[type]).join(' or ');

/** The nearest of the choices, or else the first few. */
export function advise(given: Json, choices: readonly Json[]): string {
  const texts = choices.filter((choice) => typeof choice === 'string');
  const nearest = typeof given === 'string' ? suggestion(given, texts) : '';
  if (nearest || choices.length === 0) return nearest;
  const shown = choices.slice(0, SHOWN).map((choice) => stringifyJson(choice));
  return ` Expected one of ${shown.join(', ')}${choices.length > SHOWN ? ', …' : '.'}`;
}

export function wrongType(what: string, shape: Shape, ...wanted: Type[]): string | undefined {
  if (wanted.some((type) => mayBe(shape, type))) return undefined;
  return `${what} is ${describeTypes(shape.types)}, not ${describeTypes(wanted)}.`;
}

export function placeIn(source: string, offset: number): string {
  const lines = source.slice(0, offset).split('\n');
  const column = (lines.at(-1)?.length ?? 0) + 1;
  return lines.length > 1 ? `Line ${lines.length}, column ${column}` : `Column ${column}`;
}
