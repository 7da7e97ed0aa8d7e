import { ChevronDown, Search } from 'lucide-react';
import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react';
import { twMerge } from 'tailwind-merge';
import { useShortcut } from './shortcuts.ts';

// Phones zoom in on a field whose text is smaller than 16 px.
const CONTROL =
  'h-8 w-full min-w-0 rounded-md border border-line-strong bg-surface px-2.5 disabled:opacity-50 aria-invalid:border-danger max-md:h-10 max-md:text-[16px]';

const TYPING_PAUSE_MS = 200;

const ControlContext = createContext<Pick<ComponentProps<'input'>, 'id' | 'aria-describedby' | 'aria-invalid'>>({});

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** Labels and describes the one `Input`, `Textarea` or `Select` inside it. */
export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const noteId = (error ?? hint) ? `${id}-note` : undefined;
  return (
    <div className={twMerge('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <ControlContext value={{ id, 'aria-describedby': noteId, 'aria-invalid': Boolean(error) }}>
        {children}
      </ControlContext>
      {noteId && (
        <p id={noteId} role={error ? 'alert' : undefined} className={`text-xs ${error ? 'text-danger' : 'text-muted'}`}>
          {error ?? hint}
        </p>
      )}
    </div>
  );
}

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input {...use(ControlContext)} className={twMerge(CONTROL, className)} {...props} />;
}

export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactNode {
  const classes = twMerge(CONTROL, 'field-sizing-content h-auto max-h-80 min-h-16 py-1.5 max-md:h-auto', className);
  return <textarea {...use(ControlContext)} className={classes} {...props} />;
}

/** The browser's own, which is the best one on a phone. Its children are `<option>`s. */
export function Select({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={twMerge('relative inline-flex min-w-0 items-center', className)}>
      <select {...use(ControlContext)} className={`${CONTROL} appearance-none truncate pr-7`} {...props} />
      <ChevronDown className="pointer-events-none absolute right-2 size-3.5 text-muted" />
    </span>
  );
}

/** Without children it needs an `aria-label`. With `type="radio"` it is a radio button. */
export function Checkbox({ className, children, ...props }: ComponentProps<'input'>): ReactNode {
  return (
    <label className={twMerge('inline-flex min-h-6 items-center gap-2 max-md:min-h-9', className)}>
      <input type="checkbox" className="size-4 shrink-0 accent-solid outline-offset-1" {...props} />
      {children}
    </label>
  );
}

interface SearchProps {
  label: string;
  value: string;
  /** Called once typing pauses. */
  onChange: (value: string) => void;
  className?: string;
}

export function SearchInput({ label, value, onChange, className }: SearchProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<string>();
  // The draft gives way once the value has caught up, so that the value can be changed from outside.
  if (draft === value) setDraft(undefined);
  const report = useEffectEvent(onChange);
  useEffect(() => {
    if (draft === undefined) return undefined;
    const timer = setTimeout(() => report(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useShortcut('/', label, () => input.current?.focus());
  return (
    <span className={twMerge('relative inline-flex w-64 items-center max-md:w-full', className)}>
      <Search className="pointer-events-none absolute left-2.5 size-3.5 text-muted" />
      <Input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        className="pl-8"
        value={draft ?? value}
        onChange={(event) => setDraft(event.target.value)}
      />
    </span>
  );
}
