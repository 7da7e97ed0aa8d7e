import { isOutage } from '@keelson/runtime';

/** The driver's own messages do not say that they are about the database, and one for several addresses is empty. */
export function explainDatabaseFailure(error: unknown): never {
  const { message, severity } = (error instanceof AggregateError ? error.errors[0] : error) as Error & {
    severity?: string;
  };
  if (!severity && !isOutage(error)) throw error;
  throw new Error(`Cannot use the database at DATABASE_URL: ${message}`, { cause: error });
}
