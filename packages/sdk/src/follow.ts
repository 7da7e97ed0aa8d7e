import { dataOf, type Api } from './api.ts';
import { mayPass } from './error.ts';
import { AS_STREAM, readFrames } from './frames.ts';
import type { Run, RunEvent, TextDelta } from './types.ts';

export interface FollowOptions {
  /** The seq of the last event already seen. */
  after?: number;
  /** How long to keep trying once the connection is lost. 60 by default. */
  reconnectSeconds?: number;
  signal?: AbortSignal;
}

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;

export const hasEnded = ({ status }: Run): boolean => !['queued', 'running', 'waiting'].includes(status);

/** What the reader has been given. Each connection sends the answer that is being written from its start. */
class Place {
  seq: number;
  #given = 0;
  #received = 0;

  constructor(after: number) {
    this.seq = after;
  }

  reconnect(): void {
    this.#received = 0;
  }

  *unseen(item: RunEvent | TextDelta): Generator<RunEvent | TextDelta> {
    if (item.type !== 'text.delta') {
      this.seq = item.seq;
      if (item.type === 'model.requested') this.#given = this.#received = 0;
      yield item;
      return;
    }
    const text = item.text.slice(Math.max(0, this.#given - this.#received));
    this.#received += item.text.length;
    this.#given += text.length;
    if (text) yield { ...item, text };
  }
}

/** A run's events and text, without a gap or a repeat, until the run has ended. */
export async function* followRun(
  api: Api,
  id: string,
  { after = 0, reconnectSeconds = 60, signal }: FollowOptions,
): AsyncGenerator<RunEvent | TextDelta> {
  const place = new Place(after);
  let connected = false;
  let lostAt: number | undefined;
  for (;;) {
    try {
      place.reconnect();
      const params = { path: { id }, header: { 'Last-Event-ID': String(place.seq) } };
      const answer = api.GET('/v1/runs/{id}/events', { params, signal, ...AS_STREAM });
      for await (const batch of readFrames<RunEvent | TextDelta>(answer, signal)) {
        connected = true;
        lostAt = undefined;
        for (const item of batch) yield* place.unseen(item);
      }
      // A server that is stopping ends its streams in the same way as the end of the run does.
      const run = await dataOf(api.GET('/v1/runs/{id}', { params: { path: { id } }, signal }));
      if (hasEnded(run) && run.seq <= place.seq) return;
    } catch (error) {
      lostAt ??= Date.now();
      if (!connected || !mayPass(error) || Date.now() - lostAt >= reconnectSeconds * 1000) throw error;
    }
    const pauseMs = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS + (lostAt ? Date.now() - lostAt : 0));
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}
