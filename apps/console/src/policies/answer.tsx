import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorNotice } from '@/kit/notice.tsx';
import { LoadingState } from '@/kit/states.tsx';

interface AnswerProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Unlike `Loaded`, it shows no earlier answer beside an error: a refusal is what the server says of the draft. */
export function Answer<Data>({ query: { data, error, isLoading }, children }: AnswerProps<Data>): ReactNode {
  if (error) return <ErrorNotice error={error} />;
  if (isLoading) return <LoadingState rows={2} />;
  return data !== undefined && children(data);
}
