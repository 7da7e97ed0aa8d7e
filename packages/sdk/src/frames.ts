import { createParser } from 'eventsource-parser';
import { unreachable, type Api } from './api.ts';
import { parseJson } from './json.ts';
import type { RunEvent, TextDelta } from './types.ts';

/** The server sends a pulse every five seconds, so this much silence is a dead connection. */
const SILENCE_MS = 20_000;

/** The frames of one connection to a run's stream, a batch for each chunk that arrives. A pulse gives an empty one. */
export async function* readFrames(
  api: Api,
  id: string,
  after: number,
  signal: AbortSignal | undefined,
): AsyncGenerator<(RunEvent | TextDelta)[]> {
  const connection = new AbortController();
  const { data, response } = await api.GET('/v1/runs/{id}/events', {
    params: { path: { id }, header: { 'Last-Event-ID': String(after) } },
    headers: { accept: 'text/event-stream' },
    parseAs: 'stream',
    signal,
  });
  const frames: (RunEvent | TextDelta)[] = [];
  const parser = createParser({ onEvent: (frame) => frames.push(parseJson(frame.data) as RunEvent | TextDelta) });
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
