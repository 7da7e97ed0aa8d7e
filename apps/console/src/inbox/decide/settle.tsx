import type { ReactNode } from 'react';
import { Button } from '@/kit/button.tsx';
import { ConfirmDialog } from '@/kit/dialog.tsx';
import { Field, Textarea } from '@/kit/fields.tsx';
import { CommentField } from './comment.tsx';
import type { DecideProps } from './decide.ts';

const SETTLEMENTS = [
  ['happened', 'It happened', 'The run goes on as if the call had succeeded.'],
  ['did_not_happen', 'It did not happen', 'The model is told that the call had no effect, and may try again.'],
  ['send_again', 'Send it again', 'If the first call did take effect, it may now happen twice.'],
] as const;

export function Settlements({ wait, onAnswered }: DecideProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-end gap-2">
      <p className="flex-1 font-medium max-md:basis-full">Did this call take effect?</p>
      {SETTLEMENTS.map(([resolution, label, consequence]) => (
        <ConfirmDialog
          key={resolution}
          trigger={<Button className="max-md:grow max-md:px-2">{label}</Button>}
          title={label}
          description={consequence}
          action="Confirm"
          danger={resolution === 'send_again'}
          onConfirm={({ waits }, { result, comment }) =>
            waits.resolve(wait.id, { resolution, result: result || undefined, comment: comment || undefined })
          }
          onSuccess={onAnswered}
        >
          {resolution !== 'send_again' && (
            <Field label="What you found" hint="Optional. The model gets this as the tool's answer.">
              <Textarea name="result" />
            </Field>
          )}
          <CommentField />
        </ConfirmDialog>
      ))}
    </div>
  );
}
