import type { ReactNode } from 'react';
import { Field, Textarea } from '@/kit/fields.tsx';

const LONGEST_COMMENT = 10_000;

export function CommentField({ toModel }: { toModel?: boolean }): ReactNode {
  return (
    <Field label="Comment" hint={toModel ? 'Optional. The model reads it, so say what to do instead.' : 'Optional.'}>
      <Textarea
        name="comment"
        maxLength={LONGEST_COMMENT}
        onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
          if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
        }}
      />
    </Field>
  );
}
