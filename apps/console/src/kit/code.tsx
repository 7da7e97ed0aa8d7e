import dynamic from 'next/dynamic';
import { LoadingState } from './states.tsx';

// CodeMirror is as large as the rest of the console, so it is fetched only where it is shown.
export const CodeEditor = dynamic(async () => (await import('./editor/editor.tsx')).Editor, {
  ssr: false,
  loading: () => <LoadingState />,
});

export const CodeDiff = dynamic(async () => (await import('./editor/diff.tsx')).Diff, {
  ssr: false,
  loading: () => <LoadingState />,
});
