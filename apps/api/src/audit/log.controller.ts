import { Readable } from 'node:stream';
import {
  LOG_MEDIA_TYPE,
  logExportQuery,
  logKey,
  logLine,
  type LogExportQuery,
  type LogKey,
  type LogLine,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Bus } from '../http/bus.ts';
import { HangUp } from '../http/hang-ups.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { ExportLog, ReadLogKey } from './messages.ts';

async function* textOf(lines: AsyncIterable<LogLine>): AsyncGenerator<string> {
  for await (const line of lines) yield `${JSON.stringify(line)}\n`;
}

@Controller('v1/log')
@ApiTags('Audit')
export class LogController {
  constructor(private readonly bus: Bus) {}

  @Get()
  @ApiProduces(LOG_MEDIA_TYPE)
  @Route({ summary: "Export a run's log or the tenant's, as signed JSON Lines", access: 'read', returns: logLine })
  async exportLog(
    @Who() caller: Caller,
    @Query({ schema: logExportQuery }) { runId }: LogExportQuery,
    @HangUp() signal: AbortSignal,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Readable> {
    const lines = await this.bus.ask(new ExportLog(caller, runId));
    reply.headers({ 'content-type': LOG_MEDIA_TYPE, 'content-disposition': 'attachment; filename="log.jsonl"' });
    return Readable.from(textOf(lines), { objectMode: false, signal });
  }

  @Get('key')
  @Route({ summary: "The public key that verifies the log's signatures", access: 'public', returns: logKey })
  readLogKey(): Promise<LogKey> {
    return this.bus.ask(new ReadLogKey());
  }
}
