import { linter, lintGutter } from '@codemirror/lint';
import CodeMirror from '@uiw/react-codemirror';
import { useMemo, type ReactNode } from 'react';
import { twMerge } from 'tailwind-merge';
import { diagnose, type CodeIssue } from './diagnostics.ts';
import { BASICS, FRAME, look, type Language } from './look.ts';

interface EditorProps {
  label: string;
  language: Language;
  value: string;
  /** Without it the text is only shown. */
  onChange?: (value: string) => void;
  issues?: CodeIssue[];
  /** It grows with its text, unless this gives it a height. */
  className?: string;
}

const NO_ISSUES: CodeIssue[] = [];

export function Editor({ label, language, value, onChange, issues = NO_ISSUES, className }: EditorProps): ReactNode {
  const linted = language !== 'text' && onChange !== undefined;
  const extensions = useMemo(
    () => [
      look(language, label),
      linted ? [lintGutter(), linter(({ state }) => diagnose(state.doc.toString(), issues), { delay: 250 })] : [],
    ],
    [language, label, linted, issues],
  );
  return (
    <CodeMirror
      value={value}
      onChange={onChange}
      readOnly={!onChange}
      extensions={extensions}
      basicSetup={BASICS}
      indentWithTab={false}
      theme="none"
      height="100%"
      className={twMerge(FRAME, 'focus-within:border-accent', className)}
    />
  );
}
