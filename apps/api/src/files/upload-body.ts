import type { IncomingMessage } from 'node:http';
import { Problem } from '@keelson/contracts';
import type { FastifyInstance } from 'fastify';

const UNREAD = 'application/x.keelson.unread';
const UPLOADS = new Set(['POST /v1/files', 'PUT /v1/contexts/:name/document']);

/**
 * Leaves an upload's body in its socket for the route to stream, once the key has been checked. Fastify chooses a
 * parser only by the content type, so it is shown another; the raw request keeps its own.
 */
export function streamUploads(fastify: FastifyInstance): void {
  fastify.addContentTypeParser(UNREAD, (_request, _payload, done) => done(null));
  fastify.addHook('onRoute', (route) => {
    if (!UPLOADS.has(`${String(route.method)} ${route.url}`)) return;
    route.onRequest = (request, _reply, done) => {
      request.headers = { 'content-type': UNREAD };
      done();
    };
  });
}

/** Stopping early leaves the connection whole, so that the sender can be told why. */
export async function* chunksOf(request: IncomingMessage): AsyncGenerator<Uint8Array> {
  try {
    yield* request.iterator({ destroyOnReturn: false });
  } catch {
    throw new Problem('invalid_request', 'The upload broke off');
  } finally {
    request.resume();
  }
}
