import { createParser } from 'eventsource-parser';
import { unreachable } from './api.ts';
import { parseJson } from './json.ts';

/** The server sends a pulse every five seconds, so this much silence is a dead connection. */
const SILENCE_MS = 20_000;

export const AS_STREAM = { headers: { accept: 'text/event-stream' }, parseAs: 'stream' } as const;

/** The frames of one connection to a stream, a batch for each chunk that arrives. A pulse gives an empty one. */
export async function* readFrames<Frame>(
  answer: Promise<{ data?: Response['body']; response: Response }>,
  signal: AbortSignal | undefined,
): AsyncGenerator<Frame[]> {
  const connection = new AbortController();
  const { data, response } = await answer;
  const frames: Frame[] = [];
  const parser = createParser({ onEvent: (frame) => frames.push(parseJson(frame.data) as Frame) });
  // Not every browser can iterate over a stream.
  const reader = data?.pipeThrough(new TextDecoderStream(), { signal: connection.signal }).getReader();
  const hangUp = (): void => connection.abort(signal?.reason ?? new Error('The stream fell silent'));
  signal?.addEventListener('abort', hangUp);
  try {
    for (;;) {
      const silence = setTimeout(hangUp, SILENCE_MS);
      const chunk = await reader?.read().finally(() => clearTimeout(silence));
      if (!chunk || chunk.done) return;
      parser.feed(chunk.value);
      yield frames.splice(0);
    }
  } catch (error) {
    throw signal?.aborted ? signal.reason : unreachable(response.url, error);
  } finally {
    signal?.removeEventListener('abort', hangUp);
    await reader?.cancel().catch(() => {});
  }
}
