import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';

/** A file store that reads in chunks of any size, so that tests can put a border anywhere. */
export class MemoryFiles {
  #files = new Map();

  constructor(chunkBytes = 1000) {
    this.chunkBytes = chunkBytes;
  }

  async write(_owner, file) {
    const content = await buffer(file.chunks);
    const { name, mediaType } = file;
    const ref = { id: randomUUID(), name, mediaType, bytes: content.length, partial: file.isPartial?.() || undefined };
    this.#files.set(ref.id, { ref, content });
    return ref;
  }

  async open(_tenantId, id) {
    const { chunkBytes } = this;
    const { ref, content } = this.#files.get(id) ?? {};
    async function* read(from = 0) {
      for (let at = from; at < content.length; at += chunkBytes) yield content.subarray(at, at + chunkBytes);
    }
    return ref && { ...ref, read };
  }

  contentOf({ id }) {
    return this.#files.get(id).content;
  }

  /** Stores a file, and gives its entry among a run's files. */
  async known(content, mediaType = 'text/plain', name = undefined) {
    const ref = await this.write({}, { name, mediaType, chunks: [Buffer.from(content)] });
    return [ref.id, { ...ref, provenance: { source: 'user', trusted: false } }];
  }
}
