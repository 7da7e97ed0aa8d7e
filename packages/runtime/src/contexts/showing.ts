import { stringifyJson, type Provenance } from '@keelson/contracts';
import type { DocumentHead, StoredDocument } from '../documents/document.ts';
import type { GrepResult } from '../documents/grep.ts';
import type { Hit } from '../documents/search.ts';

/** What a model is told, and the documents that it was taken from. */
export interface Shown {
  text: string;
  sources: readonly DocumentHead[];
}

const PAGE_LENGTH = 24_000;
const HEADINGS_SHOWN = 8;
const HEADING_LENGTH = 80;

/** A path is text too, so a listing is only as trusted as what it lists. */
export function provenanceOf(sources: readonly DocumentHead[]): Provenance {
  return {
    source: 'tool',
    trusted: sources.every(({ provenance }) => provenance.trusted),
    private: sources.some(({ provenance }) => provenance.private),
  };
}

const citationOf = ({ path, version }: DocumentHead): string => `${path} (version ${version})`;

export const entryOf = (head: DocumentHead): string => `${citationOf(head)}, ${head.lines} lines`;

export function showWhole(name: string, documents: readonly StoredDocument[]): Shown {
  const parts = documents.map((document) => `[document] ${citationOf(document)}\n${document.text}`);
  const opening = documents.length > 0 ? `All of ${name} follows.` : `${name} has no documents.`;
  return { text: [`[context] ${opening}`, ...parts].join('\n\n'), sources: documents };
}

export function showOutline(
  name: string,
  heads: readonly DocumentHead[],
  headings: ReadonlyMap<string, string[]>,
  hasMore: boolean,
): Shown {
  const lines = heads.map((head) => {
    const all = (headings.get(head.id) ?? []).map((heading) => heading.split(' > ').at(-1) ?? '');
    const titles = all.slice(0, HEADINGS_SHOWN).map((title) => title.slice(0, HEADING_LENGTH));
    return (
      entryOf(head) + (titles.length > 0 ? `: ${titles.join('; ')}${all.length > HEADINGS_SHOWN ? '; …' : ''}` : '')
    );
  });
  const rest = hasMore ? ['There are more, which context_ls lists.'] : [];
  return { text: [`[outline] Search or read ${name} for what it says.`, ...lines, ...rest].join('\n'), sources: heads };
}

function offsetOf(text: string, line: number): number {
  let offset = 0;
  for (let passed = 1; passed < line; passed++) offset = text.indexOf('\n', offset) + 1;
  return offset;
}

/** A page ends with a line, unless one line fills it. */
export function showPage(document: StoredDocument, line: number, column: number): Shown {
  const { text, lines } = document;
  const sources = [document];
  const start = line > lines ? Infinity : offsetOf(text, line) + column - 1;
  if (start >= text.length)
    return { text: `[document] ${entryOf(document)}. There is nothing from there on.`, sources };
  const reach = text.slice(start, start + PAGE_LENGTH).replace(/\p{Cs}$/u, '');
  const isLast = start + reach.length === text.length;
  const page = isLast ? reach : reach.slice(0, reach.lastIndexOf('\n') + 1) || reach;
  const lastLine = line + page.replace(/\n$/, '').split('\n').length - 1;
  const onward = page.endsWith('\n') ? `line ${lastLine + 1}` : `line ${line}, column ${column + page.length}`;
  const next = isLast ? 'This is the end.' : `Read on from ${onward}.`;
  return {
    text: `[document] ${citationOf(document)}, lines ${line}-${lastLine} of ${lines}. ${next}\n${page}`,
    sources,
  };
}

export function showMatches({ matches, stoppedIn }: GrepResult): Shown {
  const lines = matches.map(({ document, line, excerpt }) => `${document.path}:${line}: ${excerpt}`);
  const rest = stoppedIn ? `It stopped in ${stoppedIn.path}. Narrow the pattern or the prefix.` : 'There are no more.';
  return {
    text: [`[grep] Lines that match: ${matches.length}. ${rest}`, ...lines].join('\n'),
    sources: [...matches.map(({ document }) => document), ...(stoppedIn ? [stoppedIn] : [])],
  };
}

/** As JSON, so that no passage can pose as the citation of another, and so that rules and the trace can read it. */
export function showHits(hits: readonly Hit[], isPartial: boolean): Shown {
  const passages = hits.map(({ document: { path, version }, firstLine, lastLine, heading, text }) => ({
    path,
    version,
    lines: `${firstLine}-${lastLine}`,
    heading: heading || undefined,
    text,
  }));
  const notice = isPartial ? 'A model that search uses was not available, so better passages may exist.' : undefined;
  return { text: stringifyJson({ hits: passages, notice }), sources: hits.map(({ document }) => document) };
}
