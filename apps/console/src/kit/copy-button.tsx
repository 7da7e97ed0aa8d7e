import { Check, Copy, Link2, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { useSession } from '@/api/session.ts';
import { IconButton } from './button.tsx';

const CONFIRMATION_MS = 1500;

interface CopyProps {
  text: string | (() => string);
  label?: string;
  icon?: LucideIcon;
  className?: string;
}

export function CopyButton({ text, label = 'Copy', icon = Copy, className }: CopyProps): ReactNode {
  const [copied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(typeof text === 'string' ? text : text());
      setCopied(true);
      setTimeout(() => setCopied(false), CONFIRMATION_MS);
    } catch {
      toast.error('The browser did not allow copying. It takes HTTPS or localhost.');
    }
  }
  return (
    <IconButton
      size="sm"
      icon={copied ? Check : icon}
      label={copied ? 'Copied' : label}
      className={className}
      onClick={() => void copy()}
    />
  );
}

/** The link names the tenant, since whoever opens it may last have been in another. */
export function CopyLinkButton(): ReactNode {
  const { tenant } = useSession();
  const link = (): string => {
    const url = new URL(location.href);
    if (tenant) url.searchParams.set('tenant', tenant.id);
    return url.href;
  };
  return <CopyButton text={link} label="Copy link" icon={Link2} />;
}
