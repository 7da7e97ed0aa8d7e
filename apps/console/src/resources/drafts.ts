import { useRouter } from 'next/navigation';
import { useEffect, useSyncExternalStore } from 'react';
import { toast } from 'sonner';
import { hrefOf, nounOf, type Kind, type Saved } from './screen.ts';

export interface Draft {
  text: string;
  /** The version that the editing began from. Absent for a new resource. */
  base?: Saved;
}

// The router cannot be held back on a shortcut or the back button, so drafts outlive their screen instead.
const drafts = new Map<string, Draft>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const askFirst = (event: BeforeUnloadEvent): void => event.preventDefault();

function keep(key: string, draft: Draft | undefined): void {
  if (draft) drafts.set(key, draft);
  else drafts.delete(key);
  if (drafts.size > 0) addEventListener('beforeunload', askFirst);
  else removeEventListener('beforeunload', askFirst);
  for (const listener of listeners) listener();
}

const keyOf = ({ path }: Kind, name = ''): string => path + name;

/** The unsaved changes to a resource, or without a name those to a new one. */
export function useDraft(kind: Kind, name?: string): [Draft | undefined, (draft: Draft | undefined) => void] {
  const key = keyOf(kind, name);
  return [useSyncExternalStore(subscribe, () => drafts.get(key)), (draft) => keep(key, draft)];
}

/** Tells whoever leaves the screen with unsaved changes, and offers the way back. */
export function useLeavingNotice(kind: Kind, name?: string): void {
  const key = keyOf(kind, name);
  const router = useRouter();
  const what = name ?? `the new ${nounOf(kind)}`;
  const editor = name ? `${hrefOf(kind.path, name)}&tab=yaml` : `${kind.path}?new=${kind.templates[0].id}`;
  useEffect(() => {
    return () => {
      if (!drafts.has(key)) return;
      toast.warning(`Your changes to ${what} are not saved`, {
        description: 'They are kept until you close this tab.',
        action: { label: 'Go back', onClick: () => router.push(editor) },
      });
    };
  }, [key, what, editor, router]);
}
