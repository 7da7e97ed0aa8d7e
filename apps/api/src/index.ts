import 'reflect-metadata';
import { CAPS, stringifyJson } from '@keelson/contracts';
import { closeSessions, type Runtime } from '@keelson/runtime';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import { ApiModule } from './api.module.ts';
import { serveConsole } from './console/serve-console.ts';
import { streamUploads } from './files/upload-body.ts';
import { RawBody } from './http/body.ts';
import { allowHolding } from './http/hang-ups.ts';
import { serveDocs } from './http/openapi.ts';
import { ProblemFilter } from './http/problems.ts';
import { ValidationPipe } from './http/validation.pipe.ts';

export { describeApi } from './http/openapi.ts';

export interface ApiOptions {
  host: string;
  port: number;
  /** For a process that is only a worker. */
  healthOnly: boolean;
  /** The console's static export. */
  consoleFolder: string;
}

export interface Api {
  port: number;
  stop(): Promise<void>;
}

/** For a client that has stopped reading, and so keeps its connection from closing. */
const CLOSE_GRACE_MS = 3000;

function createAdapter(problems: ProblemFilter, trustedProxies: string[]): FastifyAdapter {
  const adapter = new FastifyAdapter({
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    bodyLimit: CAPS.requestBodyBytes,
    routerOptions: { maxParamLength: 4 * CAPS.nameLength },
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) => problems.answer(error, reply),
  });
  const fastify = adapter.getInstance();
  fastify.setReplySerializer((payload) => stringifyJson(payload));
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, (request, bytes, done) =>
    done(null, new RawBody(request.headers['content-type'] ?? '', bytes as Buffer)),
  );
  streamUploads(fastify);
  return adapter;
}

export async function startApi(runtime: Runtime, { host, port, healthOnly, consoleFolder }: ApiOptions): Promise<Api> {
  const problems = new ProblemFilter(runtime.logger);
  const { trustedProxies, publicUrl = '' } = runtime.settings;
  const adapter = createAdapter(problems, trustedProxies);
  const app = await NestFactory.create<NestFastifyApplication>(ApiModule.of(runtime, healthOnly), adapter, {
    logger: ['error', 'warn'],
    bodyParser: false,
    abortOnError: false,
  });
  app.useGlobalPipes(new ValidationPipe()).useGlobalFilters(problems);
  if (!healthOnly) {
    serveDocs(app);
    await serveConsole(adapter.getInstance(), consoleFolder, publicUrl.startsWith('https:'));
  }

  const server = app.getHttpServer();
  const hangUp = allowHolding(server);
  await app.listen({ host, port, backlog: 4096 });
  return {
    port: Number(new URL(await app.getUrl()).port),
    async stop(): Promise<void> {
      hangUp();
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const force = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
      await app.close();
      clearInterval(sweep);
      clearTimeout(force);
      await closeSessions(runtime);
    },
  };
}
