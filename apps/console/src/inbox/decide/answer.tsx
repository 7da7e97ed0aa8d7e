import { useState, type ReactNode } from 'react';
import { useApiMutation } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { Checkbox, Field, Textarea } from '@/kit/fields.tsx';
import { Keys } from '@/kit/keys.tsx';
import { ErrorNotice } from '@/kit/notice.tsx';
import { useShortcut } from '@/kit/shortcuts.ts';
import { Text } from '@/kit/text.tsx';
import type { DecideProps } from './decide.ts';

export function AnswerForm({ wait, onAnswered }: DecideProps): ReactNode {
  const [answer, setAnswer] = useState('');
  const { mutate, isPending, error } = useApiMutation(({ waits }) => waits.resolve(wait.id, { answer }), {
    inlineError: true,
    onSuccess: onAnswered,
  });
  const ready = answer.trim() !== '' && !isPending;
  useShortcut('$mod+Enter', 'Send the answer', () => mutate(), { enabled: ready });
  const choices = wait.question?.choices ?? [];
  return (
    <>
      {choices.length > 0 && (
        <fieldset className="flex min-w-0 flex-col">
          <legend className="text-xs text-muted">Answers that the model suggests</legend>
          {choices.map((choice, index) => (
            <Checkbox
              key={index}
              type="radio"
              name="choice"
              checked={choice === answer}
              onChange={() => setAnswer(choice)}
            >
              <Text limit={Infinity}>{choice}</Text>
            </Checkbox>
          ))}
        </fieldset>
      )}
      <Field label="Your answer">
        <Textarea value={answer} onChange={({ target }) => setAnswer(target.value)} />
      </Field>
      <ErrorNotice error={error} />
      <Button variant="primary" className="self-end" disabled={!ready} busy={isPending} onClick={() => mutate()}>
        Send answer <Keys keys="$mod+Enter" />
      </Button>
    </>
  );
}
