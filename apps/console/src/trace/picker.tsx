import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowLeft } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { Button } from '@/kit/button.tsx';
import { useShortcut } from '@/kit/shortcuts.ts';

const ROW_PX = 32;

interface PickerProps<Row> {
  label: string;
  role: 'tree' | 'listbox';
  rows: Row[];
  chosen: Row | undefined;
  onChoose: (row: Row) => void;
  /** More keys, by their `event.key`. */
  keys?: Record<string, () => void>;
  rowProps: (row: Row) => ComponentProps<'div'>;
}

/** A virtual list in which one row is chosen, by pointer, arrows, `j` or `k`. */
export function Picker<Row>({ label, role, rows, chosen, onChoose, keys, rowProps }: PickerProps<Row>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const id = useId();
  const at = chosen ? rows.indexOf(chosen) : -1;
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => box.current,
    estimateSize: () => ROW_PX,
    overscan: 10,
    useFlushSync: false,
  });
  const reveal = useEffectEvent((index: number) => index >= 0 && virtual.scrollToIndex(index));
  useEffect(() => void reveal(at), [at]);
  const go = (index: number) => (): void => rows[index] && onChoose(rows[index]);
  useShortcut('j', 'Next row', go(at + 1), { repeats: true });
  useShortcut('k', 'Previous row', go(at - 1), { repeats: true });
  function press(event: KeyboardEvent): void {
    const moves = { ArrowDown: go(at + 1), ArrowUp: go(at - 1), Home: go(0), End: go(rows.length - 1) };
    const action = ({ ...moves, ...keys } as Record<string, () => void>)[event.key];
    if (!action || event.altKey || event.metaKey) return;
    event.preventDefault();
    action();
  }
  const drawn = virtual.getVirtualItems();
  return (
    <div
      ref={box}
      role={role}
      aria-label={label}
      aria-activedescendant={drawn.some(({ index }) => index === at) ? `${id}-${at}` : undefined}
      tabIndex={0}
      onKeyDown={press}
      className="min-h-0 flex-1 overflow-y-auto -outline-offset-2"
    >
      <div className="relative" style={{ height: virtual.getTotalSize() }}>
        {drawn.map(({ index, start }) => (
          <div
            key={index}
            id={`${id}-${index}`}
            role={role === 'tree' ? 'treeitem' : 'option'}
            aria-selected={index === at}
            onClick={go(index)}
            className="absolute inset-x-0 flex cursor-default items-center gap-2 px-4 hover:bg-subtle aria-selected:bg-accent-soft"
            style={{ top: start, height: ROW_PX }}
            {...rowProps(rows[index] as Row)}
          />
        ))}
      </div>
    </div>
  );
}

interface SplitProps {
  /** On a narrow screen the detail then takes the place of the list. */
  opened: boolean;
  onClose: () => void;
  detail: ReactNode;
  children: ReactNode;
}

export function Split({ opened, onClose, detail, children }: SplitProps): ReactNode {
  useShortcut('Escape', 'Close the detail', onClose, { enabled: opened });
  return (
    <div className="flex min-h-0 flex-1">
      <div className={`flex min-w-0 flex-3 flex-col ${opened ? 'max-lg:hidden' : ''}`}>{children}</div>
      <section
        aria-label="Detail"
        tabIndex={0}
        className={`relative min-w-0 flex-2 overflow-y-auto p-4 -outline-offset-2 lg:border-l ${opened ? '' : 'max-lg:hidden'}`}
      >
        <Button size="sm" icon={ArrowLeft} className="mb-3 lg:hidden" onClick={onClose}>
          Back
        </Button>
        {detail}
      </section>
    </div>
  );
}
