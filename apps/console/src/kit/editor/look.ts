import { json } from '@codemirror/lang-json';
import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { HIDDEN_CHARACTER, nameOfCode } from '../hidden-characters.ts';

const LANGUAGES = { yaml: yaml(), json: json(), text: [] };
export type Language = keyof typeof LANGUAGES;

const color = (name: string): string => `var(--color-${name})`;

const THEME = EditorView.theme({
  '&': { color: color('ink'), backgroundColor: color('surface'), fontSize: '12px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '20px' },
  '.cm-content': { caretColor: color('ink'), outline: 'none' },
  '.cm-gutters': { color: color('muted'), backgroundColor: color('subtle'), border: 'none' },
  '.cm-tooltip, .cm-panels': { color: color('ink'), backgroundColor: color('raised'), borderColor: color('line') },
  '.cm-button, .cm-textfield': { background: color('surface') },
  '&.cm-merge-b .cm-changedLine': { backgroundColor: color('ok-soft') },
  '.cm-deletedChunk': { backgroundColor: color('danger-soft') },
  '.cm-deletedChunk .cm-deletedText': { color: color('ink') },
  '.cm-collapsedLines': { color: color('muted'), background: color('subtle') },
  // Few fonts have the character that the merge view puts here.
  '.cm-collapsedLines::before, .cm-collapsedLines::after': { display: 'none' },
});

const HIGHLIGHTS = HighlightStyle.define([
  { tag: tags.propertyName, color: color('accent') },
  { tag: tags.string, color: color('ok') },
  { tag: [tags.number, tags.bool, tags.null], color: color('warn') },
  { tag: [tags.comment, tags.punctuation], color: color('muted') },
]);

const HIDDEN = highlightSpecialChars({
  specialChars: HIDDEN_CHARACTER,
  render: (code) =>
    Object.assign(document.createElement('span'), { className: 'hidden-character', textContent: nameOfCode(code) }),
});

export const FRAME = 'min-w-0 overflow-hidden rounded-md border';

/** What `look` replaces, and what would only distract. */
export const BASICS = {
  highlightSpecialChars: false,
  syntaxHighlighting: false,
  drawSelection: false,
  allowMultipleSelections: false,
  foldGutter: false,
  autocompletion: false,
  highlightActiveLine: false,
  highlightActiveLineGutter: false,
  highlightSelectionMatches: false,
};

export const look = (language: Language, label: string): Extension[] => [
  LANGUAGES[language],
  THEME,
  syntaxHighlighting(HIGHLIGHTS),
  HIDDEN,
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
];
