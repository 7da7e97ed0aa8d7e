import { z } from 'zod';
import { strict } from '../problem.ts';
import { count, epochMs } from '../values.ts';

export const LOG_MEDIA_TYPE = 'application/jsonl';

export const logExportQuery = strict({ runId: z.string().optional().describe('Without one, every run of the tenant') });
export type LogExportQuery = z.infer<typeof logExportQuery>;

export const logKey = z
  .object({
    algorithm: z.literal('Ed25519'),
    publicKey: z.string().describe('Its 32 bytes in base64url'),
    fingerprint: z.string().describe('The SHA-256 of those bytes, in hex'),
  })
  .meta({ id: 'LogKey' });
export type LogKey = z.infer<typeof logKey>;

const runId = z.string();
const hash = z.string();
const signature = z.string().nullish();
const after = runId.nullable().describe('The run before it in the export');

// Strict, since a field that no signature covers could pass for part of the record.
export const logLine = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('export'),
    format: z.literal(1),
    tenantId: z.string(),
    runId: runId.nullable(),
    at: epochMs,
    publicKey: z.string(),
  }),
  z.strictObject({
    kind: z.literal('event'),
    runId,
    seq: count,
    version: count,
    type: z.string(),
    at: epochMs,
    actor: z.string(),
    data: z.string().describe('The exact JSON text that was hashed'),
    hash,
    signature,
  }),
  z.strictObject({ kind: z.literal('tombstone'), runId, seq: count, hash, at: epochMs, spend: z.string(), signature }),
  z.strictObject({
    kind: z.literal('head'),
    runId,
    seq: count,
    hash,
    recorded: count.nullable().describe('The head that the runs table has'),
    after,
    signature,
  }),
  z.strictObject({ kind: z.literal('manifest'), after, digest: hash, signature }),
]);
export type LogLine = z.infer<typeof logLine>;
export type LogLineOf<Kind extends LogLine['kind']> = Extract<LogLine, { kind: Kind }>;

/** The text whose SHA-256 is an event's hash. */
export const linkText = (previous: string, event: Omit<LogLineOf<'event'>, 'kind' | 'runId' | 'hash'>): string =>
  `${previous}\n${event.seq}\n${event.version}\n${event.type}\n${event.at}\n${event.actor}\n${event.data}`;

/** What is signed when an invocation ends. */
export const headStatement = (tenantId: string, runId: string, { seq, hash }: { seq: number; hash: string }): string =>
  `keelson head ${tenantId} ${runId} ${seq} ${hash}`;

/** What a line's signature is of. Each kind has its own word, so that an export signs nothing that ends an invocation. */
export function statementOf(tenantId: string, line: LogLine): string {
  switch (line.kind) {
    case 'export':
      return `keelson export ${tenantId} ${JSON.stringify(line.runId)} ${line.at}`;
    case 'event':
      return headStatement(tenantId, line.runId, line);
    case 'tombstone':
      return `keelson tombstone ${tenantId} ${line.runId} ${line.seq} ${line.hash} ${line.at} ${line.spend}`;
    case 'head':
      return `keelson exported ${tenantId} ${line.runId} ${line.seq} ${line.hash} ${line.recorded} ${line.after}`;
    case 'manifest':
      return `keelson manifest ${tenantId} ${line.after} ${line.digest}`;
  }
}
