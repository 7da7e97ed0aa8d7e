import type { Keelson, Run } from '@keelson/sdk';
import { ArrowUp } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useApiMutation } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { Textarea } from '@/kit/fields.tsx';
import { ErrorNotice } from '@/kit/notice.tsx';

interface ComposerProps {
  send: (keelson: Keelson, text: string) => Promise<Run>;
  onSent?: (run: Run) => void;
  autoFocus?: boolean;
  /** Options for the message. */
  children?: ReactNode;
}

export function Composer({ send, onSent, autoFocus, children }: ComposerProps): ReactNode {
  const [text, setText] = useState('');
  const { mutate, isPending, error } = useApiMutation(send, {
    inlineError: true,
    onSuccess(run, sent) {
      // The next message may already have been begun.
      setText((typed) => (typed.startsWith(sent) ? typed.slice(sent.length) : typed));
      onSent?.(run);
    },
  });
  const ready = text.trim() !== '' && !isPending;
  function press(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (ready) mutate(text);
  }
  return (
    <div className="flex flex-col gap-2">
      <ErrorNotice error={error} />
      <Textarea
        aria-label="Message"
        placeholder="Write a message. Enter sends it."
        autoFocus={autoFocus}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={press}
      />
      <div className="flex items-center gap-2">
        {children}
        <Button
          variant="primary"
          icon={ArrowUp}
          className="ml-auto"
          disabled={!ready}
          busy={isPending}
          onClick={() => mutate(text)}
        >
          Send
        </Button>
      </div>
    </div>
  );
}
