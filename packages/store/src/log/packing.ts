import type { StoredEvent } from './chain.ts';

/** A row of `run_commits`, as it is read. */
export interface PackedCommit {
  run_id: string;
  first_seq: number;
  version: number;
  at: number;
  actor: string;
  hashes: string;
  events: string;
}

const HASH_LENGTH = 64;

/** The fields of a commit's row, in the form that `commit_runs` takes, or nothing if it has no events. */
export function pack(runId: string, events: readonly StoredEvent[]): string | undefined {
  const [first] = events;
  if (!first) return undefined;
  const { at, seq, version, actor } = first;
  const hashes = events.map(({ hash }) => hash).join('');
  const lines = events.map(({ type, data, signature }) => `${type}\t${data}${signature ? `\t${signature}` : ''}`);
  return [runId, at, seq, seq + events.length - 1, version, actor, hashes, lines.join('\n')].join('\x1f');
}

export function unpack({ first_seq: firstSeq, version, at, actor, hashes, events }: PackedCommit): StoredEvent[] {
  return events.split('\n').map((line, index) => {
    const [type = '', data = '', signature] = line.split('\t');
    const hash = hashes.slice(index * HASH_LENGTH, (index + 1) * HASH_LENGTH);
    return { seq: firstSeq + index, version, type, at, actor, data, hash, signature };
  });
}
