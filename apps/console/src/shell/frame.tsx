import { PanelLeft } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { IconButton } from '@/kit/button.tsx';
import { DialogBox } from '@/kit/dialog.tsx';
import { ChromeContext } from '@/kit/page.tsx';
import { useShortcut } from '@/kit/shortcuts.ts';
import { useDestinations, type Destination } from './destinations.ts';
import { Palette } from './palette.tsx';
import { ShortcutHelp } from './shortcut-help.tsx';
import { Sidebar, type Overlay } from './sidebar.tsx';

function GoShortcut({ keys, label, href }: Destination): null {
  const router = useRouter();
  useShortcut(keys, `Go to ${label}`, () => router.push(href));
  return null;
}

export function Frame({ pending, children }: { pending: number; children: ReactNode }): ReactNode {
  const [overlay, show] = useState<Overlay>();
  const close = (): void => show(undefined);
  useShortcut('$mod+k', 'Search or jump to', () => show('palette'));
  useShortcut('?', 'Keyboard shortcuts', () => show('help'));
  const sidebar = <Sidebar pending={pending} show={show} />;
  const menuButton = (
    <IconButton icon={PanelLeft} label="Open navigation" className="-ml-2 md:hidden" onClick={() => show('drawer')} />
  );
  return (
    <div className="flex h-dvh bg-canvas">
      <a href="#main" className="floating fixed -top-20 left-2 px-3 py-2 focus:top-2">
        Skip to content
      </a>
      <aside className="w-56 shrink-0 max-md:hidden">{sidebar}</aside>
      <main
        id="main"
        tabIndex={-1}
        className="flex min-w-0 flex-1 flex-col overflow-clip bg-surface outline-none md:my-2 md:mr-2 md:rounded-lg md:border"
      >
        <ChromeContext value={{ pending, menuButton }}>{children}</ChromeContext>
      </main>
      <Dialog.Root open={overlay === 'drawer'} onOpenChange={close}>
        <DialogBox
          aria-describedby={undefined}
          className="inset-y-0 right-auto left-0 max-h-none w-72 rounded-none bg-canvas md:top-0 md:max-h-none"
        >
          <Dialog.Title className="sr-only">Navigation</Dialog.Title>
          {sidebar}
        </DialogBox>
      </Dialog.Root>
      {overlay === 'palette' && <Palette onClose={close} />}
      {overlay === 'help' && <ShortcutHelp onClose={close} />}
      {useDestinations().map((destination) => (
        <GoShortcut key={destination.href} {...destination} />
      ))}
    </div>
  );
}
