import { Readable } from 'node:stream';
import { stringifyJson } from '@keelson/contracts';
import type { StreamItem } from '@keelson/runtime';
import type { FastifyReply } from 'fastify';

function frameOf(item: StreamItem): string {
  switch (item.kind) {
    case 'event':
      return `id: ${item.event.seq}\ndata: ${stringifyJson(item.event)}\n\n`;
    case 'text':
      return `event: delta\ndata: ${stringifyJson(item.delta)}\n\n`;
    case 'change':
      return `data: ${stringifyJson({ runId: item.runId })}\n\n`;
    case 'pulse':
      return ': pulse\n\n';
  }
}

async function* framesOf(items: AsyncIterable<StreamItem>): AsyncGenerator<string> {
  for await (const item of items) yield frameOf(item);
}

/** Server-sent events, read from the log no faster than the client takes them. */
export function eventStream(reply: FastifyReply, items: AsyncIterable<StreamItem>): Readable {
  reply.headers({
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-store',
    'x-accel-buffering': 'no',
  });
  return Readable.from(framesOf(items), { objectMode: false });
}
