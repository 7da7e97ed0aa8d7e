import {
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  visit,
  YAMLError,
  type Document,
  type Node,
} from 'yaml';
import { CAPS } from '../caps.ts';
import { checkNesting, type Json } from '../json.ts';
import { messageOf, Problem } from '../problem.ts';

export interface FileEntry {
  resource: Json;
  /** The line of a field such as `rules[0].when`, or of the nearest value around it that the file has. */
  lineOf(path: string): number;
}

/** Refuses a repeated key, and keeps a `bigint` only where a double would lose digits, as the JSON codec does. */
function normalise(document: Document, lines: LineCounter): void {
  visit(document, {
    // The parser's own check compares every key with every other.
    Map(_key, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        const text = String(key);
        if (seen.has(text) && text !== '<<')
          throw new Error(
            `The key "${text}" stands twice, at line ${lines.linePos((key as Node).range?.[0] ?? 0).line}`,
          );
        seen.add(text);
      }
    },
    Scalar(_key, node) {
      if (typeof node.value === 'bigint' && Number.isSafeInteger(Number(node.value))) node.value = Number(node.value);
      if (typeof node.value === 'number' && !Number.isFinite(node.value)) throw new Error('A number must be finite');
    },
  });
}

function entryOf(resource: Json, root: unknown, lines: LineCounter): FileEntry {
  const lineOf = (path: string): number => {
    let [node, start] = [root, root];
    for (const key of path.match(/[^.[\]"]+/g) ?? []) {
      const pair = isMap(node) ? node.items.find((item) => String(item.key) === key) : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      start = pair?.key ?? node ?? start;
    }
    return lines.linePos((start as Node).range?.[0] ?? 0).line;
  };
  return { resource, lineOf };
}

function valueOf(document: Document, lines: LineCounter): Json {
  normalise(document, lines);
  const value = document.toJS({ maxAliasCount: CAPS.yamlAliases }) as Json;
  checkNesting(value);
  return value;
}

/** A document is one resource, a list of them, or `{ resources: [...] }`. */
function entriesOf(document: Document, lines: LineCounter): FileEntry[] {
  const root = document.contents;
  if (root === null || (isScalar(root) && root.value === null)) return [];
  const value = valueOf(document, lines);
  const list = isMap(root) && root.items.length === 1 ? root.get('resources') : root;
  if (!isSeq(list)) return [entryOf(value, root, lines)];
  const resources = Array.isArray(value) ? value : (value as { resources: Json[] }).resources;
  return resources.map((resource, index) => entryOf(resource, list.items[index], lines));
}

/** What pasting leaves behind, and the parser's own messages do not name. */
const PASTED: [pattern: RegExp, advice: string][] = [
  [/^```/, 'Remove the Markdown fence'],
  [/^\s*\/[/*]/, 'A comment starts with #'],
  [/^ *\u00a0|:\u00a0/, 'Replace the no-break space with an ordinary one'],
];

function explain(error: unknown, text: string): string {
  const message = messageOf(error).split('\n')[0]?.replace(/:$/, '');
  const line = error instanceof YAMLError && error.linePos ? text.split('\n')[error.linePos[0].line - 1] : undefined;
  const advice = PASTED.find(([pattern]) => pattern.test(line ?? ''))?.[1];
  return `Not valid YAML: ${message}${advice ? `. ${advice}` : ''}`;
}

function readDocuments<Read>(given: string, read: (document: Document, lines: LineCounter) => Read): Read[] {
  // YAML counts a lone carriage return as a line break, and the parser does not.
  const text = given.replaceAll(/\r\n?/g, '\n');
  const lineCounter = new LineCounter();
  try {
    const documents = parseAllDocuments(text, {
      lineCounter,
      intAsBigInt: true,
      merge: true,
      resolveKnownTags: false,
      uniqueKeys: false,
    });
    return documents.map((document) => {
      const [fault] = [...document.errors, ...document.warnings];
      if (fault) throw fault;
      return read(document, lineCounter);
    });
  } catch (error) {
    throw new Problem('invalid_request', explain(error, text));
  }
}

/** Reads the resources of a YAML or JSON file, without checking them. */
export function readResourceFile(given: string): FileEntry[] {
  if (given.length > CAPS.yamlLength)
    throw new Problem(
      'too_large',
      `A YAML text may have at most ${CAPS.yamlLength} characters; split it into several files`,
    );
  return readDocuments(given, entriesOf).flat();
}

/** The value of each document of a YAML text, whose length the caller has bounded. */
export const readYaml = (text: string): Json[] => readDocuments(text, valueOf);

/** Drops a byte order mark, and refuses bytes that are not UTF-8 instead of guessing at them. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Problem('invalid_request', 'The text is not UTF-8; save or send it in that encoding');
  }
}
