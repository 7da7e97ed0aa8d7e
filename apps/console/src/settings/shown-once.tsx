import type { ReactNode } from 'react';
import { Button } from '@/kit/button.tsx';
import { CopyButton } from '@/kit/copy-button.tsx';
import { Dialog } from '@/kit/dialog.tsx';
import { Notice } from '@/kit/notice.tsx';

interface ShownOnceProps {
  title: string;
  description: ReactNode;
  value: string;
  onClose: () => void;
  children?: ReactNode;
}

export function ShownOnce({ title, description, value, onClose, children }: ShownOnceProps): ReactNode {
  return (
    <Dialog open sticky onOpenChange={onClose} title={title} description={description}>
      <div className="flex items-start gap-2 rounded-md border bg-subtle p-2.5">
        <code className="min-w-0 flex-1 py-1 font-mono text-xs break-all select-all">{value}</code>
        <CopyButton text={value} />
      </div>
      <Notice tone="warn">Copy it now. It will not be shown again.</Notice>
      {children}
      <Button variant="primary" className="self-end" onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
