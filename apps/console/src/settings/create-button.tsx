import { Plus } from 'lucide-react';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { Button } from '@/kit/button.tsx';
import { useShortcut } from '@/kit/shortcuts.ts';

/** A tab's main action, which `c` also presses. */
export function CreateButton({ label, ...props }: ComponentProps<'button'> & { label: string }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useShortcut('c', label, () => button.current?.click());
  return (
    <Button variant="primary" icon={Plus} aria-keyshortcuts="c" {...props} ref={button}>
      {label}
    </Button>
  );
}
