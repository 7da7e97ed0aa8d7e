import { createParser } from 'eventsource-parser';

const NO_HEADERS = new Map<string, string>();

/** Only what the SDK reads of a `Response`. A real one, with its web stream, costs more than the rest of a call. */
export function wholeResponse(bytes: Uint8Array): Response {
  const reads = [{ done: true }, { done: false, value: bytes }];
  const reader = { read: () => reads.pop(), cancel: () => undefined, releaseLock: () => undefined };
  return { ok: true, status: 200, headers: NO_HEADERS, body: { getReader: () => reader } } as unknown as Response;
}

export function streamedResponse(chunks: AsyncIterable<Uint8Array>): Response {
  const iterator = chunks[Symbol.asyncIterator]();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller): Promise<void> {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
  return { ok: true, status: 200, headers: NO_HEADERS, body } as unknown as Response;
}

/** The same server-sent events, with each one's data passed through `edit`. */
export async function* editedEvents(
  chunks: AsyncIterable<Uint8Array>,
  edit: (data: string) => string,
): AsyncGenerator<Uint8Array> {
  const decoder = new TextDecoder();
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  const framed = (data: string): string => `data: ${edit(data).replaceAll('\n', '\ndata: ')}\n\n`;
  const take = (): Uint8Array => Buffer.from(events.splice(0).filter(Boolean).map(framed).join(''));
  for await (const chunk of chunks) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    if (events.length > 0) yield take();
  }
  // Some servers leave out the blank line after their last event.
  parser.feed('\n\n');
  if (events.length > 0) yield take();
}
