import { basename } from 'node:path';
import { isJsonObject, stringifyJson, suggestion, type JsonObject } from '@keelson/contracts';
import { ToolError } from '@keelson/sdk';

type Args = Record<string, unknown>;

/** Words that are there only if an argument is. */
interface Group {
  if: string;
  add: string[];
}

export interface Template {
  input?: JsonObject | undefined;
  command: (string | Group)[];
  stdin?: string | undefined;
  paths: string[];
  files: string[];
}

interface Fault {
  path: (string | number)[];
  message: string;
}

/** `{{name}}` stands for the text `{name}`. Any other brace is itself, as is a shell's `${name}`. */
const PLACEHOLDER = /\{(\{[A-Za-z_]\w*\})\}|(?<!\$)\{([A-Za-z_]\w*)\}/g;
const WHOLE = /^\{([A-Za-z_]\w*)\}$/;
const SHELL = /^(ba|da|k|z|fi|a)?sh$/;

const namesIn = (word: string): string[] => [...word.matchAll(PLACEHOLDER)].flatMap((match) => match[2] ?? []);
export const valueOf = (args: Args, name: string): unknown =>
  (Object.hasOwn(args, name) ? args[name] : undefined) ?? undefined;

function placedWords({ command }: Template): { word: string; at: number; condition?: string }[] {
  return command.flatMap((part, at) =>
    typeof part === 'string' ? [{ word: part, at }] : part.add.map((word) => ({ word, at, condition: part.if })),
  );
}

/** The word that a shell, wherever it stands in the command, would read as a script. */
function scriptAt(words: string[]): number {
  const shell = words.findIndex((word) => SHELL.test(basename(word)));
  const option = shell < 0 ? -1 : words.findIndex((word, at) => at > shell && /^-[a-z]*c[a-z]*$/.test(word));
  return option < 0 ? -1 : words.findIndex((word, at) => at > option && !word.startsWith('-'));
}

export function faultsOfTemplate(template: Template): Fault[] {
  const { input = {}, command, stdin = '', paths, files } = template;
  const properties = isJsonObject(input.properties) ? input.properties : {};
  const known = Object.keys(properties);
  const isSure = (name: string): boolean =>
    (Array.isArray(input.required) && input.required.includes(name)) ||
    (isJsonObject(properties[name]) && 'default' in properties[name]);
  const unknown = (names: string[], ...path: Fault['path']): Fault[] =>
    names
      .filter((name) => !known.includes(name))
      .map((name) => ({ path, message: `The input has no "${name}".${suggestion(name, known)}` }));

  const words = placedWords(template);
  const script = scriptAt(words.map(({ word }) => word));
  const misplaced = words.flatMap(({ word, at, condition }, position): Fault[] => {
    const [names, path] = [namesIn(word), ['command', at]];
    const optional = names.find((name) => known.includes(name) && name !== condition && !isSure(name));
    if (at === 0 && (condition ?? names[0])) return [{ path, message: 'The program cannot depend on an argument' }];
    if (position === script && names.length > 0)
      return [{ path, message: 'A shell would run this value as code. Pass it after the script, and read "$1"' }];
    if (optional)
      return [{ path, message: `"${optional}" may be absent: require it, or write { if: ${optional}, add: [...] }` }];
    return unknown(names, ...path);
  });
  return [
    ...misplaced,
    ...command.flatMap((part, at) => (typeof part === 'string' ? [] : unknown([part.if], 'command', at, 'if'))),
    ...unknown(namesIn(stdin), 'stdin'),
    ...unknown(paths, 'paths'),
    ...unknown(files, 'files'),
  ];
}

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : stringifyJson(value));

export const fill = (word: string, args: Args): string =>
  word.replaceAll(
    PLACEHOLDER,
    (_, literal?: string, name: string = '') => literal ?? textOf(valueOf(args, name) ?? ''),
  );

/** A list that is a whole word becomes one word for each item. */
function expand(word: string, args: Args, takesOptions: boolean): string[] {
  const names = namesIn(word);
  const absent = names.find((name) => valueOf(args, name) === undefined);
  if (absent) throw new ToolError(`The argument "${absent}" needs a value.`);
  const list = WHOLE.test(word) ? valueOf(args, names[0] ?? '') : undefined;
  const words = Array.isArray(list) ? list.map(textOf) : [fill(word, args)];
  if (words.some((filled) => filled.includes('\0')))
    throw new ToolError(`The argument "${names[0]}" cannot hold the character U+0000.`);
  if (takesOptions && !word.startsWith('-') && words.some((filled) => filled.startsWith('-')))
    throw new ToolError(`The argument "${names[0]}" cannot start with "-": the program would read it as an option.`);
  return words;
}

const isGiven = (value: unknown): boolean =>
  value !== undefined && value !== false && !(Array.isArray(value) && value.length === 0);

/** The program and its arguments. No value is ever split, joined to another or read as an option. */
export function wordsOf({ command }: Template, args: Args): string[] {
  const words = command.flatMap((part) => {
    if (typeof part === 'string') return [part];
    return isGiven(valueOf(args, part.if)) ? part.add : [];
  });
  const optionsEnd = words.includes('--') ? words.indexOf('--') : words.length;
  return words.flatMap((word, at) => expand(word, args, at < optionsEnd));
}
