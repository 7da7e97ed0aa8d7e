import type { ReactNode } from 'react';
import { Dialog } from '@/kit/dialog.tsx';
import { Keys } from '@/kit/keys.tsx';
import { activeShortcuts } from '@/kit/shortcuts.ts';

export function ShortcutHelp({ onClose }: { onClose: () => void }): ReactNode {
  const shortcuts = activeShortcuts().toSorted(
    (a, b) => Number(a.keys.startsWith('g ')) - Number(b.keys.startsWith('g ')) || a.label.localeCompare(b.label),
  );
  return (
    <Dialog open wide onOpenChange={onClose} title="Keyboard shortcuts">
      <dl className="gap-x-10 md:columns-2">
        {shortcuts.map(({ keys, label }) => (
          <div key={keys} className="flex break-inside-avoid items-center justify-between gap-4 py-1.5">
            <dt>{label}</dt>
            <dd className="text-muted">
              <Keys keys={keys} essential />
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
