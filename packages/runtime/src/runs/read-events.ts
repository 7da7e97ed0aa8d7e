import type { EventView, Page } from '@keelson/contracts';
import { decode, type StoredEvent } from '@keelson/store';
import type { Caller } from '../access/caller.ts';
import { mapPage, pageOf } from '../pages.ts';
import type { Runtime } from '../runtime.ts';
import { readRunRow } from './read-run.ts';

export function viewEvent(stored: StoredEvent): EventView {
  return { ...decode(stored), at: new Date(stored.at).toISOString(), version: stored.version, hash: stored.hash };
}

export async function listEvents(
  runtime: Runtime,
  caller: Caller,
  runId: string,
  after: number,
  limit: number,
): Promise<Page<EventView>> {
  await readRunRow(runtime, caller, runId);
  const events = await runtime.log.read(caller.tenantId, runId, { after, limit: limit + 1 });
  return mapPage(
    pageOf(events, limit, (event) => event.seq),
    viewEvent,
  );
}
