import { messageOf, stringifyJson, type CallResultBody } from '@keelson/contracts';
import { reachOf } from '@keelson/egress';
import type { Delivery } from '@keelson/engine';
import { contentOf, type Content, type Keeping } from '../files/content.ts';
import type { FileStore } from '../files/file-store.ts';
import { secretsToHide } from '../hidden.ts';
import type { OutgoingCall } from '../transport.ts';

const asPartial = (store: FileStore): FileStore => ({
  open: (tenantId, id) => store.open(tenantId, id),
  write: (owner, file) => store.write(owner, { ...file, isPartial: () => true }),
});

/** The runner may have cut through a secret, whose first part would not be recognised, so the very end is dropped. */
async function contentOfCut(text: string, omittedBytes: number, keeping: Keeping): Promise<Content> {
  const { hidden, store } = keeping;
  const body = text.slice(0, Math.max(0, text.length - reachOf(hidden)));
  const bytes = Buffer.byteLength(text) + omittedBytes;
  const content = await contentOf({ body, mediaType: '', bytes }, { ...keeping, store: store && asPartial(store) });
  return { ...content, omittedBytes: content.omittedBytes ?? bytes - Buffer.byteLength(body) };
}

async function contentOfResult(body: CallResultBody, keeping: Keeping): Promise<Content> {
  const { result = '', omittedBytes, attachments = [] } = body;
  const text = typeof result === 'string' ? result : stringifyJson(result);
  const content = await (omittedBytes
    ? contentOfCut(text, omittedBytes, keeping)
    : contentOf({ body: text, mediaType: '' }, keeping));
  for (const { base64, mediaType = '', name } of attachments) {
    // Without a result, a nameless attachment stands for it, as the body of an HTTP response would.
    const asFile = name !== undefined || text !== '' || attachments.length > 1;
    // The call has had its effect, whatever becomes of a file.
    const kept = await contentOf({ body: Buffer.from(base64, 'base64'), mediaType, name, asFile }, keeping).catch(
      (error: unknown): Content => ({ text: `A file could not be kept: ${messageOf(error)}` }),
    );
    content.text = [content.text, kept.text].filter(Boolean).join('\n');
    content.omittedBytes ??= kept.omittedBytes;
    if (kept.files) content.files = [...(content.files ?? []), ...kept.files];
  }
  return content;
}

/** What a runner says of a call, bounded and free of secrets. */
export async function deliveryOfResult(call: OutgoingCall, body: CallResultBody, store?: FileStore): Promise<Delivery> {
  const { outcome, transient, stale, unauthorized, retryAfterSeconds } = body;
  const hasFiles = outcome === 'ok' || outcome === 'accepted' || outcome === 'error';
  const content = await contentOfResult(body, {
    call,
    hidden: secretsToHide(call),
    store: hasFiles ? store : undefined,
  });
  const isBlank = content.text.trim() === '' && !content.omittedBytes && !content.files;
  const text = isBlank ? 'The runner gave no reason.' : content.text;
  const retryAfterMs = retryAfterSeconds && Math.ceil(retryAfterSeconds * 1000);
  switch (outcome) {
    case 'ok':
      return isBlank ? { status: 'finished', outcome: 'empty', text: '' } : { status: 'finished', outcome, ...content };
    case 'accepted':
      return { status: 'accepted', ...content };
    case 'error':
      return { status: 'finished', outcome, ...content, text, transient, stale, unauthorized, retryAfterMs };
    case 'unknown':
    case 'timeout':
      return { status: 'unknown', outcome: outcome === 'timeout' ? outcome : 'error', text, retryAfterMs };
    case 'returned':
      return { status: 'deferred', text: text.slice(0, 1000), retryAfterMs };
  }
}
