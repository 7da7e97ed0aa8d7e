import { KeelsonError } from '@keelson/sdk';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { twMerge } from 'tailwind-merge';
import { TONES, type Tone } from './badge.tsx';
import { Text } from './text.tsx';

const ICONS = { neutral: Info, accent: Info, ok: CircleCheck, warn: TriangleAlert, danger: CircleAlert };

interface NoticeProps {
  tone?: Tone;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'neutral', action, className, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={twMerge('flex shrink-0 flex-wrap items-start gap-2 rounded-md px-3 py-2', TONES[tone], className)}
    >
      <Icon className="mt-0.5" />
      <div className={`min-w-0 flex-1 ${action ? 'basis-48' : ''}`}>{children}</div>
      {action && <div className="ml-6">{action}</div>}
    </div>
  );
}

/** What the API said, with each fault that it listed. Nothing without an error. */
export function ErrorNotice({ error, className }: { error: Error | null | undefined; className?: string }): ReactNode {
  if (!error) return null;
  const issues = error instanceof KeelsonError ? error.issues : [];
  const unsaid = issues.filter(({ message }) => !error.message.includes(message));
  return (
    <Notice tone="danger" className={className}>
      <Text>{error.message}</Text>
      {unsaid.map(({ path, message }, index) => (
        <p key={index}>
          <Text>{path ? `${path}: ${message}` : message}</Text>
        </p>
      ))}
    </Notice>
  );
}
