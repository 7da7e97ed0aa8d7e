import type { Caller } from '../access/caller.ts';
import { Alarm } from '../alarm.ts';
import { PULSE_MS, type StreamItem } from '../runs/follow-run.ts';
import type { Runtime } from '../runtime.ts';

/** A reader who is this far behind loses no more than it would by polling. */
const MOST_BUFFERED = 1000;

async function* changesOf({ hints }: Runtime, tenantId: string, signal: AbortSignal): AsyncGenerator<StreamItem> {
  const alarm = new Alarm();
  const changed = new Set<string>();
  const unsubscribe = hints.subscribe(tenantId, (hint) => {
    if (hint.kind !== 'changed' || changed.size >= MOST_BUFFERED) return;
    changed.add(hint.runId);
    alarm.ring();
  });
  signal.addEventListener('abort', alarm.ring);
  try {
    for (let pulseAt = 0; !signal.aborted; await alarm.sleep(pulseAt - Date.now())) {
      if (Date.now() >= pulseAt) {
        hints.publish({ kind: 'watched', about: tenantId, joined: false });
        pulseAt = Date.now() + PULSE_MS;
        yield { kind: 'pulse' };
      }
      for (const runId of changed) {
        changed.delete(runId);
        yield { kind: 'change', runId };
      }
    }
  } finally {
    unsubscribe();
    signal.removeEventListener('abort', alarm.ring);
  }
}

/** The ids of the tenant's runs as their status or waits change. These are hints to read again, and some may be lost. */
export async function followChanges(
  runtime: Runtime,
  { tenantId }: Caller,
  signal: AbortSignal,
): Promise<AsyncIterable<StreamItem>> {
  return changesOf(runtime, tenantId, signal);
}
