import { Problem, stringifyJson } from '@keelson/contracts';
import type { StoredFile } from '@keelson/tools';
import type { Caller } from '../access/caller.ts';
import type { Runtime } from '../runtime.ts';
import { isClaimantFor } from './claims.ts';
import { loadCall } from './open-call.ts';

/** Whoever works on a call may read those of the run's files that its arguments name, which the gate has seen. */
export async function openCallFile(runtime: Runtime, caller: Caller, id: string, fileId: string): Promise<StoredFile> {
  const { wait, outgoing } = await loadCall(runtime, caller, id);
  const isOwn = wait.status === 'pending' && wait.claim !== null && isClaimantFor(caller, wait.claim.by);
  const isNamed = outgoing.files?.has(fileId) && stringifyJson(outgoing.args).includes(fileId);
  const file = isOwn && isNamed && (await runtime.files.open(caller.tenantId, fileId));
  if (!file) throw new Problem('not_found', 'The call has no such file. Give an id from a [file] line');
  return file;
}
