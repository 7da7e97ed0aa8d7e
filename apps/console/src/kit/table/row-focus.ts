import { useEffect, useRef, useState, type KeyboardEvent, type RefObject } from 'react';
import { useShortcut } from '../shortcuts.ts';

interface RowFocus {
  /** The row that Tab reaches. */
  tabStop: number;
  onFocus: (index: number) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** The focus follows a row's key and not its place, since a live list moves under it. */
export function useRowFocus(
  keys: string[],
  box: RefObject<HTMLElement | null>,
  scrollTo: (index: number) => void,
  primary: boolean,
): RowFocus {
  const [activeKey, setActiveKey] = useState<string>();
  const active = activeKey === undefined ? -1 : keys.indexOf(activeKey);
  const wanted = useRef<number>(undefined);
  const focusWanted = (): void => {
    const row = box.current?.querySelector<HTMLElement>(`tr[data-index="${wanted.current}"]`);
    if (!row) return;
    wanted.current = undefined;
    row.focus();
  };
  // A row that was out of view exists only after a later render.
  useEffect(focusWanted);

  const moveTo = (index: number): void => {
    wanted.current = Math.max(0, Math.min(keys.length - 1, index));
    scrollTo(wanted.current);
    focusWanted();
  };
  useShortcut('j', 'Next row', () => moveTo(active + 1), { enabled: primary, repeats: true });
  useShortcut('k', 'Previous row', () => moveTo(active - 1), { enabled: primary, repeats: true });

  return {
    tabStop: Math.max(0, active),
    onFocus: (index) => setActiveKey(keys[index]),
    onKeyDown(event) {
      const index = { ArrowDown: active + 1, ArrowUp: active - 1, Home: 0, End: keys.length - 1 }[event.key];
      if (index === undefined || !(event.target instanceof HTMLTableRowElement)) return;
      event.preventDefault();
      moveTo(index);
    },
  };
}
