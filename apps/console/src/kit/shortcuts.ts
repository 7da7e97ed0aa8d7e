import { useEffect, useEffectEvent } from 'react';
import { tinykeys } from 'tinykeys';

export interface Shortcut {
  /** As tinykeys writes them: `a`, `Shift+a`, `$mod+Enter`; or `g` and a letter. */
  keys: string;
  label: string;
  run: () => void;
  /** Goes on while the key is held. */
  repeats: boolean;
}

/** The latest first, so that a part of a screen can take over a key. */
let shortcuts: Shortcut[] = [];
let unbind: (() => void) | undefined;

export const activeShortcuts = (): Shortcut[] =>
  shortcuts.filter((shortcut) => shortcut === shortcuts.find(({ keys }) => keys === shortcut.keys));

function ignore({ target, isComposing, defaultPrevented, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (isComposing || defaultPrevented || document.querySelector('[role=dialog], [role=menu]')) return true;
  const fields = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable=true]';
  return !ctrlKey && !metaKey && target instanceof Element && target.matches(fields);
}

function press(keys: string, event: KeyboardEvent): void {
  const shortcut = shortcuts.find((candidate) => candidate.keys === keys);
  event.preventDefault();
  if (!event.repeat || shortcut?.repeats) shortcut?.run();
}

/** One listener, in which `g` takes whatever letter follows: a slip after it must not approve or deny anything. */
function rebind(next: Shortcut[]): void {
  shortcuts = next;
  unbind?.();
  const single = shortcuts.filter(({ keys }) => !keys.startsWith('g '));
  unbind = tinykeys(
    window,
    {
      'g ([a-z])': (event) => press(`g ${event.key.toLowerCase()}`, event),
      // Keyboards differ in which signs take Shift.
      ...Object.fromEntries(
        single.map(({ keys }) => [
          /^\W$/.test(keys) ? `[Shift]+${keys}` : keys,
          (event: KeyboardEvent) => press(keys, event),
        ]),
      ),
    },
    { ignore },
  );
}

/** Works unless a dialog or menu is open; in a field, only with `$mod`. It is listed under `?`. */
export function useShortcut(
  keys: string,
  label: string,
  action: () => void,
  { enabled = true, repeats = false }: { enabled?: boolean; repeats?: boolean } = {},
): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    if (!enabled) return undefined;
    const shortcut = { keys, label, repeats, run: () => act() };
    rebind([shortcut, ...shortcuts]);
    return () => rebind(shortcuts.filter((other) => other !== shortcut));
  }, [keys, label, enabled, repeats]);
}
