import type { Reuse } from '@keelson/contracts';
import { fateOf, type Delivery, type Fate, type RunState } from '@keelson/engine';
import type { OutgoingCall } from '@keelson/tools';
import type { Runtime } from '../runtime.ts';

export interface Earlier {
  tenantId: string;
  runId: string;
  callId: string;
}

export interface Recalled {
  run: RunState;
  fate: Fate;
}

type End = Extract<Fate, { state: 'done' }>['end'];

/** What the log says of an earlier call, or nothing if its run has been erased. */
export async function recall({ runs }: Runtime, { tenantId, runId, callId }: Earlier): Promise<Recalled | undefined> {
  const { state, head } = await runs.load(tenantId, runId);
  return head.seq === 0 ? undefined : { run: state, fate: fateOf(state, callId) };
}

/** Answers a call with an earlier one's result, and lets its run have the files of that result. */
export async function reuse({ database }: Runtime, call: OutgoingCall, end: End, reused: Reuse): Promise<Delivery> {
  const { tenantId, runId } = call;
  const { result: text, provenance, omittedBytes, files, accepted } = end;
  if (files) {
    const data = files.map(({ id: fileId }) => ({ tenantId, runId, fileId }));
    await database.inTenant(tenantId, (tables) => tables.runFile.createMany({ data, skipDuplicates: true }));
  }
  const content = { text, provenance, omittedBytes, files, reused };
  return accepted ? { status: 'accepted', ...content } : { status: 'finished', outcome: 'ok', ...content };
}
