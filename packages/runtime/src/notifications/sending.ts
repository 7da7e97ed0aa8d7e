import type { DeliveryAttempt, Notice } from '@keelson/contracts';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';

/** What a channel is given for one attempt. */
export interface Sending {
  runtime: Runtime;
  configuration: Configuration;
  id: string;
  notice: Notice;
  /** The notice as JSON, the same for each attempt. */
  payload: string;
  signal: AbortSignal;
  /** After this, a worker that was frozen could be sending beside the one that has taken over. */
  sendBy: number;
}

/** A channel that throws is tried again. */
export interface Answer extends Partial<Pick<DeliveryAttempt, 'status' | 'error' | 'response'>> {
  verdict: 'delivered' | 'retry' | 'failed' | 'gone';
  retryAfterMs?: number;
}

export function reveal({ configuration }: Sending, name: string): string {
  const value = configuration.secrets.get(name);
  if (value === undefined) throw new Error(`The secret "${name}" is missing`);
  return value;
}
