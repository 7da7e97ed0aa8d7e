import { LoaderCircle, type LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { twMerge } from 'tailwind-merge';

const VARIANTS = {
  primary: 'bg-solid text-on-solid shadow-xs hover:brightness-95',
  danger: 'bg-solid-danger text-on-solid shadow-xs hover:brightness-95',
  secondary: 'border border-line-strong/70 bg-raised shadow-xs hover:bg-hover',
  ghost: 'text-muted hover:bg-hover hover:text-ink',
};

const SIZES = { sm: 'h-6 px-2 text-xs max-md:h-8', md: 'h-8 px-3 max-md:h-10' };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

const classesOf = ({ variant = 'secondary', size = 'md' }: Look, className: string | undefined): string =>
  twMerge(
    'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap outline-offset-1 disabled:pointer-events-none disabled:opacity-50',
    VARIANTS[variant],
    SIZES[size],
    className,
  );

type ButtonProps = ComponentProps<'button'> & Look & { busy?: boolean };

export function Button({
  variant,
  size,
  icon: Icon,
  busy,
  disabled,
  className,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button type="button" disabled={disabled || busy} className={classesOf({ variant, size }, className)} {...props}>
      {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...props
}: ButtonProps & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Button
      variant="ghost"
      aria-label={label}
      title={label}
      className={twMerge('aspect-square px-0', className)}
      {...props}
    />
  );
}

export function LinkButton({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...props
}: ComponentProps<typeof Link> & Look): ReactNode {
  return (
    <Link className={classesOf({ variant, size }, className)} {...props}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
