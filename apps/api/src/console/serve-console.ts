import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { securityHeaders } from './headers.ts';

const API_PATH = /^(v1|docs|\.well-known)(\/|$)/;
const HASHED = '_next/static/';
const NOT_FOUND_PAGE = '404.html';

async function filesIn(folder: string): Promise<Set<string>> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => []);
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return new Set(paths.map((path) => relative(folder, path).replaceAll(sep, '/')));
}

/** Serves the files that the folder has now, at whichever paths the API leaves free. */
export async function serveConsole(fastify: FastifyInstance, folder: string, https: boolean): Promise<void> {
  const files = await filesIn(folder);
  if (files.size === 0) return;

  async function send(reply: FastifyReply, file: string): Promise<FastifyReply> {
    const html = file.endsWith('.html') ? await readFile(join(folder, file), 'utf8') : '';
    reply.headers(securityHeaders(html, https));
    reply.header('cache-control', file.startsWith(HASHED) ? 'public, max-age=31536000, immutable' : 'no-cache');
    return file === NOT_FOUND_PAGE ? reply.code(404).type('text/html; charset=utf-8').send(html) : reply.sendFile(file);
  }

  async function answer(request: FastifyRequest<{ Params: { '*': string } }>, reply: FastifyReply): Promise<unknown> {
    const path = request.params['*'];
    const file = path.replace(/(^|\/)$/, '$1index.html');
    if (API_PATH.test(path)) return reply.callNotFound();
    if (files.has(file)) return send(reply, file);
    if (files.has(`${path}/index.html`)) return reply.redirect(request.url.replace(/\?|$/, '/$&'), 308);
    const wantsPage = request.headers.accept?.includes('text/html') && files.has(NOT_FOUND_PAGE);
    return wantsPage ? send(reply, NOT_FOUND_PAGE) : reply.callNotFound();
  }

  await fastify.register(fastifyStatic, { root: folder, serve: false, cacheControl: false, preCompressed: true });
  fastify.get('/*', answer);
}
