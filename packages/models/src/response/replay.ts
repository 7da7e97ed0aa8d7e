import type { SharedV3ProviderMetadata } from '@ai-sdk/provider';
import type { AssistantPart } from '@keelson/contracts';

const MUST_GO_BACK = new Set([
  'signature',
  'redactedData',
  'redactedContent',
  'thoughtSignature',
  'reasoningEncryptedContent',
  'itemId',
  'phase',
]);

/** Adds to a part what its provider will want back. A later value replaces an earlier one. */
export function keepReplay<Part extends AssistantPart>(part: Part, metadata: SharedV3ProviderMetadata = {}): Part {
  for (const [key, value] of Object.values(metadata).flatMap((fields) => Object.entries(fields))) {
    if (MUST_GO_BACK.has(key) && typeof value === 'string' && value) part.replay = { ...part.replay, [key]: value };
  }
  return part;
}

function forget(part: AssistantPart, key: string): void {
  if (!part.replay) return;
  delete part.replay[key];
  if (Object.keys(part.replay).length === 0) delete part.replay;
}

/** Item ids only tie items to encrypted reasoning. The SDK copies that onto each summary, and the last copy counts. */
export function trimReplay(parts: readonly AssistantPart[]): void {
  const hasEncrypted = parts.some((part) => part.replay?.reasoningEncryptedContent);
  for (const [index, part] of parts.entries()) {
    const next = parts[index + 1]?.replay;
    const isSuperseded = next?.reasoningEncryptedContent && next.itemId === part.replay?.itemId;
    if (isSuperseded) forget(part, 'reasoningEncryptedContent');
    if (!hasEncrypted) forget(part, 'itemId');
  }
}
