import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '@/kit/button.tsx';
import { ErrorNotice } from '@/kit/notice.tsx';

interface FormProps {
  /** The button's text. */
  action: string;
  variant?: 'primary' | 'secondary';
  /** Gets the value of each field by its name. */
  onSubmit: (valueOf: (name: string) => string) => Promise<void>;
  children?: ReactNode;
}

/** The fields keep their own values, since password managers do not always tell React what they fill in. */
export function Form({ action, variant = 'primary', onSubmit, children }: FormProps): ReactNode {
  const { mutate, error, isPending } = useMutation({
    mutationFn: (fields: FormData) => onSubmit((name) => fields.get(name) as string),
  });
  return (
    <form
      method="post"
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        mutate(new FormData(event.currentTarget));
      }}
    >
      {children}
      <ErrorNotice error={error} />
      <Button type="submit" variant={variant} busy={isPending}>
        {action}
      </Button>
    </form>
  );
}
