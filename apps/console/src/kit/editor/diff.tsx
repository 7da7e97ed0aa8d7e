import { unifiedMergeView } from '@codemirror/merge';
import CodeMirror from '@uiw/react-codemirror';
import { useMemo, type ReactNode } from 'react';
import { BASICS, FRAME, look, type Language } from './look.ts';

interface DiffProps {
  label: string;
  language: Language;
  before: string;
  after: string;
}

export function Diff({ label, language, before, after }: DiffProps): ReactNode {
  const extensions = useMemo(
    () => [
      look(language, label),
      unifiedMergeView({ original: before, mergeControls: false, collapseUnchanged: { margin: 3 } }),
    ],
    [language, label, before],
  );
  // The merge view works out what to collapse only when it is made.
  return (
    <CodeMirror
      key={`${before}\0${after}`}
      value={after}
      readOnly
      extensions={extensions}
      basicSetup={BASICS}
      indentWithTab={false}
      theme="none"
      className={FRAME}
    />
  );
}
