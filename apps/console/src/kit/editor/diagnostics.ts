import type { Diagnostic } from '@codemirror/lint';
import { isNode, parseDocument, type Document } from 'yaml';

export interface CodeIssue {
  /** As the API writes it, from the root of the text: `rules[0].when`. */
  path?: string;
  message: string;
}

/** A missing field is marked on the first line of what should hold it. */
function rangeOf(document: Document, text: string, path: string): { from: number; to: number } {
  for (const keys: string[] = path.match(/[^.[\]]+/g) ?? []; ; keys.pop()) {
    const node: unknown = document.getIn(keys, true);
    const [from, end] = (isNode(node) && node.range) || [0, 0];
    const lineEnd = text.indexOf('\n', from);
    if (isNode(node) || keys.length === 0) return { from, to: lineEnd < 0 ? end : Math.min(end, lineEnd) };
  }
}

/** Faults of syntax, or else the issues at their places. JSON is read as the YAML that it is. */
export function diagnose(text: string, issues: CodeIssue[]): Diagnostic[] {
  const document = parseDocument(text, { prettyErrors: false });
  const faults = document.errors.map(({ pos: [from, to], message }) => ({
    from: Math.min(from, text.length),
    to: Math.min(to, text.length),
    message,
  }));
  const found =
    faults.length > 0
      ? faults
      : issues.map(({ path = '', message }) => ({ ...rangeOf(document, text, path), message }));
  return found.map((fault) => ({ ...fault, severity: 'error' }));
}
