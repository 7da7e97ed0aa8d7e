import { maskBytes, reachOf } from '@keelson/egress';
import type { Delivery } from '@keelson/engine';
import { secretsToHide } from '../hidden.ts';
import type { OutgoingCall, Transport } from '../transport.ts';
import { characterStart, peek, skipping } from './chunks.ts';
import type { FileStore, StoredFile } from './file-store.ts';
import { asUtf8, decode, decoderFor, isBinary } from './media.ts';
import { deliveryOfFileFailure, FileRefusal, openKnownFile } from './open-file.ts';
import { search } from './search.ts';

/** As the schema of `read_file` lets them through. */
type Arguments = { id: string; offset?: number | bigint; search?: string };

const PAGE_BYTES = 32_768;
const SNIFFED_BYTES = 1024;
const MATCHES_SHOWN = 20;

/** An upload may hold a secret too. Reading starts early enough to recognise one that lies across the offset. */
function textFrom(file: StoredFile, offset: number, hidden: readonly string[]): AsyncIterable<Uint8Array> {
  // In another charset, offsets count the bytes of the text as UTF-8, which only decoding from the start can tell.
  const start = decoderFor(file.mediaType).encoding === 'utf-8' ? Math.max(0, offset - reachOf(hidden)) : 0;
  return skipping(maskBytes(asUtf8(file.read(start), file.mediaType), hidden), offset - start);
}

async function headOf(chunks: AsyncIterable<Uint8Array>, bytes: number): Promise<Buffer> {
  const peeked = await peek(chunks, bytes);
  await peeked.close();
  return peeked.head;
}

async function requireText(file: StoredFile): Promise<void> {
  const sample = (await headOf(file.read(), SNIFFED_BYTES)).subarray(0, SNIFFED_BYTES);
  if (!isBinary(file.mediaType, decode(sample, file.mediaType))) return;
  throw new FileRefusal(
    `The file ${file.id} is binary, and cannot be read as text. It can be passed to a tool by its id.`,
  );
}

const endOf = ({ partial }: StoredFile): string =>
  partial ? 'This is the end of what was kept; the result went on.' : 'This is the end of the file.';

async function pageOf(file: StoredFile, chunks: AsyncIterable<Uint8Array>, offset: number): Promise<string> {
  const head = await headOf(chunks, PAGE_BYTES);
  if (head.length === 0) return `[page] There is nothing from byte ${offset} on. The file has ${file.bytes} bytes.`;
  const length = characterStart(head, PAGE_BYTES);
  const end = offset + length;
  const next = length < head.length ? `Read on from offset ${end}.` : endOf(file);
  return `[page] Bytes ${offset} to ${end} of ${file.bytes}. ${next}\n${new TextDecoder().decode(head.subarray(0, length))}`;
}

async function matchesOf(
  file: StoredFile,
  chunks: AsyncIterable<Uint8Array>,
  offset: number,
  text: string,
): Promise<string> {
  const lines: string[] = [];
  let rest = file.partial ? 'There are no more in what was kept; the result went on.' : 'There are no more.';
  for await (const match of search(chunks, text)) {
    if (lines.length === MATCHES_SHOWN) {
      rest = `There are more from offset ${offset + match.offset}.`;
      break;
    }
    lines.push(`${offset + match.offset}: ${match.excerpt}`);
  }
  return [`[search] Matches from byte ${offset} on, each after its offset: ${lines.length}. ${rest}`, ...lines].join(
    '\n',
  );
}

/** Serves the built-in tool `read_file`. */
export class FileReader implements Transport {
  readonly #store: FileStore;

  constructor(store: FileStore) {
    this.#store = store;
  }

  async send(call: OutgoingCall): Promise<Delivery> {
    const { id, offset = 0, search: sought } = call.args as Arguments;
    try {
      const file = await openKnownFile(this.#store, call, id);
      await requireText(file);
      const from = Math.min(Number(offset), Number.MAX_SAFE_INTEGER);
      const chunks = textFrom(file, from, secretsToHide(call));
      const text = await (sought === undefined ? pageOf(file, chunks, from) : matchesOf(file, chunks, from, sought));
      return { status: 'finished', outcome: 'ok', text, provenance: call.files?.get(id)?.provenance };
    } catch (error) {
      return deliveryOfFileFailure(error);
    }
  }
}
