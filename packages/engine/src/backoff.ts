import { digest } from './digest.ts';

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 30_000;

/** A server that asks for a longer pause than this is treated as having said no. */
export const LONGEST_RETRY_AFTER_MS = 3_600_000;

/** How often work may be lost with its worker. It does not use up retries, since nothing outside failed. */
export const MOST_LOSSES = 10;

/** From 0 up to 1. Coming from `seed`, it spreads runs apart and keeps the engine deterministic. */
const jitterOf = (seed: string): number => Buffer.from(digest(seed), 'base64url').readUInt16BE() / 2 ** 16;

export function backoffMs(seed: string, failures: number, retryAfterMs = 0): number {
  const delayMs = Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS) * (1 - jitterOf(seed) / 2);
  return Math.ceil(Math.max(delayMs, retryAfterMs));
}

const PATIENCE_MS = 24 * 3_600_000;
const LONGEST_DEFERRAL_MS = 60_000;

/** What has been put off for long asks less often, and in the end no more. A crowd must not come back as one. */
export function deferralMs(seed: string, waitedMs: number, retryAfterMs = 0): number | undefined {
  if (waitedMs + retryAfterMs >= PATIENCE_MS) return undefined;
  return Math.ceil(Math.max(retryAfterMs, jitterOf(seed) * Math.min(waitedMs / 4, LONGEST_DEFERRAL_MS)));
}
