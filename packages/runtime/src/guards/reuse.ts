import type { Reuse } from '@keelson/contracts';
import { fateOf, filesShownBy, type Delivery, type Fate, type RunState } from '@keelson/engine';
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

/** A result that a probe or a fallback brought had that tool's shape, which this one would not put on it again. */
function readableIn(end: End, { tool }: OutgoingCall): End {
  if (end.shown === undefined || tool.shape !== undefined) return end;
  return { ...end, result: end.shown, omittedBytes: undefined, files: end.files && filesShownBy(end) };
}

/** Answers a call with an earlier one's result, and lets its run have the files of that result. */
export async function reuse({ database }: Runtime, call: OutgoingCall, end: End, reused: Reuse): Promise<Delivery> {
  const { tenantId, runId } = call;
  const { result: text, provenance, omittedBytes, files, accepted } = readableIn(end, call);
  if (files) {
    const data = files.map(({ id: fileId }) => ({ tenantId, runId, fileId }));
    await database.inTenant(tenantId, (tables) => tables.runFile.createMany({ data, skipDuplicates: true }));
  }
  const content = { text, provenance, omittedBytes, files, reused };
  return accepted ? { status: 'accepted', ...content } : { status: 'finished', outcome: 'ok', ...content };
}
