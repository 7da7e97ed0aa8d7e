import { KeelsonError, type Issue, type Keelson, type Resource } from '@keelson/sdk';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { nounOf, type Findings, type Kind } from './screen.ts';
import { resourceOf, SourceError } from './source.ts';

const TYPING_PAUSE_MS = 400;

export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

const faulty = (...faults: Issue[]): Findings => ({ faults, warnings: [] });

/** An apply would take another kind or name, and overwrite whatever has it. */
function misplaced(resource: Resource, kind: Kind, name: string | undefined): Issue | undefined {
  if (resource.kind !== kind.kind) return { path: 'kind', message: `Expected ${kind.kind}` };
  if (name === undefined || resource.name === name) return undefined;
  return { path: 'name', message: `The name stays "${name}". For another one, create a new ${nounOf(kind)}` };
}

async function check(
  keelson: Keelson,
  kind: Kind,
  name: string | undefined,
  source: string,
  signal: AbortSignal,
): Promise<Findings> {
  try {
    const resource = resourceOf(source);
    const fault = misplaced(resource, kind, name);
    if (fault) return faulty(fault);
    // An address that is half typed must not be sent the secrets that are meant for the whole one.
    const { changes, warnings } = await keelson.apply([resource], { dryRun: true, discover: false, signal });
    if (name === undefined && changes[0]?.action !== 'created')
      return faulty({ path: 'name', message: `Another ${nounOf(kind)} has this name` });
    return { faults: [], warnings };
  } catch (error) {
    if (error instanceof SourceError) return faulty({ path: '', message: error.message });
    if (error instanceof KeelsonError && error.issues.length > 0) return faulty(...error.issues);
    throw error;
  }
}

/** What a dry run says of saving `source` under `name`, or as a new resource. */
export function useCheck(kind: Kind, name: string | undefined, source: string): UseQueryResult<Findings> {
  return useApiQuery(
    ['dry run', kind.kind, name, source],
    (keelson, signal) => check(keelson, kind, name, source, signal),
    { placeholderData: keepPreviousData, gcTime: 0 },
  );
}
