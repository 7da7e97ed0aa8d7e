import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { IconButton } from '@/kit/button.tsx';
import { Field, Input } from '@/kit/fields.tsx';

const SHORTEST_PASSWORD = 12;

const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false, required: true };

export function EmailField(props: ComponentProps<'input'>): ReactNode {
  return (
    <Field label="Email">
      <Input name="email" type="email" autoComplete="username" {...VERBATIM} {...props} />
    </Field>
  );
}

export function PasswordField({
  label = 'Password',
  hint,
  ...props
}: ComponentProps<'input'> & { label?: string; hint?: string }): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <Field label={label} hint={hint}>
      <span className="relative flex items-center">
        <Input
          name="password"
          type={shown ? 'text' : 'password'}
          autoComplete="current-password"
          className="pr-10"
          {...VERBATIM}
          {...props}
        />
        <IconButton
          size="sm"
          icon={shown ? EyeOff : Eye}
          label={shown ? 'Hide what is typed' : 'Show what is typed'}
          className="absolute right-1"
          onClick={() => setShown(!shown)}
        />
      </span>
    </Field>
  );
}

/** The address is there for a password manager to file the password under. */
export function NewPasswordFields({ email, label, hint }: { email: string; label: string; hint: string }): ReactNode {
  return (
    <>
      <EmailField readOnly value={email} className="bg-subtle text-muted" />
      <PasswordField
        autoFocus
        autoComplete="new-password"
        minLength={SHORTEST_PASSWORD}
        label={label}
        hint={`At least ${SHORTEST_PASSWORD} characters. ${hint}`}
      />
    </>
  );
}
