import type { Keelson } from '@keelson/sdk';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ComponentProps, type ReactNode, type SubmitEvent } from 'react';
import { twMerge } from 'tailwind-merge';
import { useApiMutation } from '@/api/queries.ts';
import { Button, IconButton } from './button.tsx';
import { ErrorNotice } from './notice.tsx';

function Content({ className, ...props }: ComponentProps<typeof Radix.Content>): ReactNode {
  // Radix returns the focus only to a trigger, and a shortcut has none.
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Content
      onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
      className={twMerge(
        'floating fixed inset-x-3 top-3 mx-auto flex max-h-[calc(100dvh-1.5rem)] max-w-md flex-col md:top-[12dvh] md:max-h-[80dvh]',
        className,
      )}
      {...props}
    />
  );
}

/** The backdrop and the bare box, inside a Radix `Dialog.Root`. */
export function DialogBox(props: ComponentProps<typeof Radix.Content>): ReactNode {
  return (
    <Radix.Portal>
      <Radix.Overlay className="fixed inset-0 z-50 bg-scrim" />
      <Content {...props} />
    </Radix.Portal>
  );
}

interface DialogProps {
  title: ReactNode;
  description?: ReactNode;
  /** A button that opens it. Without one, give `open` and `onOpenChange`. */
  trigger?: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  wide?: boolean;
  /** It holds what would be lost, so a stray tap beside it does not close it. */
  sticky?: boolean;
  children?: ReactNode;
}

export function Dialog({ title, description, trigger, wide, sticky, children, ...state }: DialogProps): ReactNode {
  return (
    <Radix.Root {...state}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <DialogBox
        className={wide ? 'max-w-3xl' : ''}
        onInteractOutside={(event) => sticky && event.preventDefault()}
        {...(!description && { 'aria-describedby': undefined })}
      >
        <div className="flex flex-col gap-4 overflow-y-auto p-5 *:shrink-0">
          <div className="space-y-1 pr-8 wrap-anywhere">
            <Radix.Title className="text-base font-semibold">{title}</Radix.Title>
            {description && <Radix.Description className="text-muted">{description}</Radix.Description>}
          </div>
          {children}
        </div>
        <Radix.Close asChild>
          <IconButton icon={X} label="Close" className="absolute top-3 right-3" />
        </Radix.Close>
      </DialogBox>
    </Radix.Root>
  );
}

interface Confirmation<Data> {
  /** The button's words, such as "Revoke key". */
  action: string;
  /** The other button's words, where "Cancel" could be taken for the action. */
  dismissal?: string;
  danger?: boolean;
  /** `fields` holds the values of the children that have a `name`. */
  onConfirm: (keelson: Keelson, fields: Record<string, string>) => Promise<Data>;
  success?: string;
  onSuccess?: (data: Data) => void;
  children?: ReactNode;
}

function ConfirmForm<Data>(props: Confirmation<Data>): ReactNode {
  const { action, dismissal = 'Cancel', danger, onConfirm, success, onSuccess, children } = props;
  const { mutate, isPending, error } = useApiMutation(onConfirm, { success, onSuccess, inlineError: true });
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    event.stopPropagation();
    mutate(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
  };
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      {children}
      <ErrorNotice error={error} />
      <div className="flex justify-end gap-2">
        <Radix.Close asChild>
          <Button>{dismissal}</Button>
        </Radix.Close>
        <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={isPending}>
          {action}
        </Button>
      </div>
    </form>
  );
}

/** A question or a small form. It closes once the API agrees, and shows why if it does not. */
export function ConfirmDialog<Data>(props: DialogProps & Confirmation<Data>): ReactNode {
  const { title, description, trigger, wide, open, onOpenChange, onSuccess, ...form } = props;
  const [ownOpen, setOwnOpen] = useState(false);
  const setOpen = (next: boolean): void => {
    setOwnOpen(next);
    onOpenChange?.(next);
  };
  const finish = (data: Data): void => {
    setOpen(false);
    onSuccess?.(data);
  };
  return (
    <Dialog
      {...{ title, description, trigger, wide }}
      sticky={Boolean(form.children)}
      open={open ?? ownOpen}
      onOpenChange={setOpen}
    >
      <ConfirmForm {...form} onSuccess={finish} />
    </Dialog>
  );
}
