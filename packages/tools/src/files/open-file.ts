import { suggestion } from '@keelson/contracts';
import type { Delivery } from '@keelson/engine';
import type { OutgoingCall } from '../transport.ts';
import type { FileStore, StoredFile } from './file-store.ts';

/** A call names a file that it cannot have. The message is for the model. */
export class FileRefusal extends Error {}

export const deliveryOfFileFailure = (error: unknown): Delivery =>
  error instanceof FileRefusal
    ? { status: 'unsent', text: error.message, transient: false }
    : { status: 'unsent', text: 'The file could not be read from storage.', transient: true };

/** A call reaches only the files that its run has been told of, whatever else the tenant has. */
export async function openKnownFile(
  store: FileStore,
  { tenantId, files }: OutgoingCall,
  id: string,
): Promise<StoredFile> {
  if (!files?.has(id)) {
    const hint = suggestion(id, [...(files?.keys() ?? [])]) || ' Give an id from a [file] line.';
    throw new FileRefusal(`This run has no file ${JSON.stringify(id.slice(0, 60))}.${hint}`);
  }
  const file = await store.open(tenantId, id);
  if (!file) throw new FileRefusal(`The file ${id} has been erased.`);
  return file;
}
