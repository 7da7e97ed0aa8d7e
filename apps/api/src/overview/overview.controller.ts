import type { Readable } from 'node:stream';
import {
  overview,
  overviewQuery,
  pageOf,
  workerView,
  type Overview,
  type Page,
  type WorkerView,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Bus } from '../http/bus.ts';
import { HangUp } from '../http/hang-ups.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { eventStream } from '../runs/event-stream.ts';
import { FollowChanges, ListWorkers, ReadOverview } from './messages.ts';

@Controller('v1')
export class OverviewController {
  constructor(private readonly bus: Bus) {}

  @Get('overview')
  @Route({ summary: 'Outcomes, what is waiting, and the health of the queue', access: 'read', returns: overview })
  readOverview(
    @Who() caller: Caller,
    @Query({ schema: overviewQuery }) { since }: { since?: string },
  ): Promise<Overview> {
    return this.bus.ask(new ReadOverview(caller, since));
  }

  @Get('changes')
  @ApiProduces('text/event-stream')
  @Route({
    summary: 'Follow which runs change their status or waits; a hint to read them again',
    access: 'read',
    returns: z.object({ runId: z.string() }),
  })
  async followChanges(
    @Who() caller: Caller,
    @HangUp() signal: AbortSignal,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Readable> {
    return eventStream(reply, await this.bus.ask(new FollowChanges(caller, signal)));
  }

  @Get('workers')
  @Route({ summary: 'List workers, and how many runs each has', access: 'operate', returns: pageOf(workerView) })
  listWorkers(): Promise<Page<WorkerView>> {
    return this.bus.ask(new ListWorkers());
  }
}
