import { KeelsonError } from '@keelson/sdk';
import { CircleAlert, Lock, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';
import { Text } from './text.tsx';

export function LoadingState({ rows = 4 }: { rows?: number }): ReactNode {
  return (
    <div role="status" aria-label="Loading" aria-busy className="w-full animate-pulse space-y-4 p-4">
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} className="h-4 rounded-sm bg-hover odd:w-4/5 even:w-3/5" />
      ))}
    </div>
  );
}

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  /** What to do next. */
  children: ReactNode;
  action?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyProps): ReactNode {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center gap-1 px-4 py-16 text-center">
      {Icon && <Icon className="mb-2 size-6 text-muted" />}
      <h2 className="text-base font-medium">{title}</h2>
      <div className="text-balance text-muted">{children}</div>
      {action && <div className="mt-3 flex gap-2">{action}</div>}
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  const code = error instanceof KeelsonError ? error.code : undefined;
  const refused = code === 'forbidden';
  const title = refused
    ? 'Your role does not allow this'
    : code === 'not_found'
      ? 'Not found'
      : 'This could not be shown';
  return (
    <div role="alert" className="w-full">
      <EmptyState
        icon={refused ? Lock : CircleAlert}
        title={title}
        action={!refused && code !== 'not_found' && <Button onClick={onRetry}>Try again</Button>}
      >
        <Text>{error.message}</Text>
      </EmptyState>
    </div>
  );
}

export interface Loadable<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => unknown;
}

/** Shows a query's data once there is some. If a later read fails the data stays, with a warning. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Loadable<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const { data, error, refetch } = query;
  if (data === undefined) return error ? <ErrorState error={error} onRetry={() => void refetch()} /> : <LoadingState />;
  return (
    <>
      {error && (
        <Notice tone="warn" className="m-2">
          This may be out of date. <Text>{error.message}</Text>
        </Notice>
      )}
      {children(data)}
    </>
  );
}
