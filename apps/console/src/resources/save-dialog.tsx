import { KeelsonError, type Keelson } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { CodeDiff, CodeEditor } from '@/kit/code.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { useCheck } from './check.ts';
import { FindingList } from './findings.tsx';
import { readResource } from './reads.ts';
import { nounOf, type Kind, type Saved } from './screen.ts';
import { resourceOf, sourceOf } from './source.ts';

interface Change {
  kind: Kind;
  source: string;
  /** The version that it is meant to replace. Absent for a new resource. */
  base: Saved | undefined;
}

function absent(error: unknown): undefined {
  if (error instanceof KeelsonError && error.code === 'not_found') return undefined;
  throw error;
}

async function save(keelson: Keelson, { kind, source, base }: Change): Promise<string> {
  const resource = resourceOf(source);
  const current = await readResource(keelson.api, kind.collection, resource.name).catch(absent);
  if (current?.version !== base?.version) {
    throw new Error(
      current
        ? `Nothing was saved: ${current.appliedBy} has saved version ${current.version} meanwhile. Close this and look at it first.`
        : `Nothing was saved: this ${nounOf(kind)} has been deleted meanwhile.`,
    );
  }
  await keelson.apply([resource]);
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
