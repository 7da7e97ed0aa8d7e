import type { Keelson } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { saveResource } from '@/api/save-resource.ts';
import { CodeDiff, CodeEditor } from '@/kit/code.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { useCheck } from './check.ts';
import { FindingList } from './findings.tsx';
import type { Kind, Saved } from './screen.ts';
import { resourceOf, sourceOf } from './source.ts';

interface Change {
  kind: Kind;
  source: string;
  /** The version that it is meant to replace. Absent for a new resource. */
  base: Saved | undefined;
}

async function save(keelson: Keelson, { source, base }: Change): Promise<string> {
  const resource = resourceOf(source);
  await saveResource(keelson, resource, base?.version);
  return resource.name;
}

function Review({ kind, source, base }: Change): ReactNode {
  const check = useCheck(kind, base?.name, source);
  return (
    <>
      <FindingList check={check} />
      {check.data?.faults.length === 0 && kind.review?.(source)}
      {base ? (
        <CodeDiff label="Changes" language="yaml" before={sourceOf(base)} after={source} />
      ) : (
        <CodeEditor label="Changes" language="yaml" value={source} />
      )}
    </>
  );
}

interface SaveProps extends Change {
  title: string;
  action: string;
  success: string;
  onClose: () => void;
  onSaved: (name: string) => void;
}

export function SaveDialog({ title, action, success, onClose, onSaved, ...change }: SaveProps): ReactNode {
  const effect =
    change.kind.kind === 'Policy'
      ? 'It governs every call from now on, in runs that are under way too.'
      : 'It applies from the next invocation on. Those under way keep the version that they have.';
  return (
    <ConfirmDialog
      wide
      open
      {...{ title, action, success }}
      description={effect}
      onOpenChange={onClose}
      onConfirm={(keelson) => save(keelson, change)}
      onSuccess={onSaved}
    >
      <Review {...change} />
    </ConfirmDialog>
  );
}
