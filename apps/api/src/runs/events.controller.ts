import type { Readable } from 'node:stream';
import {
  atSeqQuery,
  contextView,
  eventsQuery,
  eventView,
  pageOf,
  Problem,
  runView,
  seqText,
  type ContextView,
  type EventsQuery,
  type EventView,
  type Page,
  type RunView,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Bus } from '../http/bus.ts';
import { HangUp } from '../http/hang-ups.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { eventStream } from './event-stream.ts';
import { FollowRun, ListEvents, ReadContext, ReadRunAt } from './messages.ts';

@Controller('v1/runs/:id')
@ApiTags('Runs')
export class EventsController {
  constructor(private readonly bus: Bus) {}

  @Get('context')
  @Route({
    summary: 'What the model saw in a request, and where each piece came from',
    access: 'read',
    returns: contextView,
  })
  readRunContext(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Query({ schema: atSeqQuery }) { seq }: { seq?: number },
  ): Promise<ContextView> {
    return this.bus.ask(new ReadContext(caller, id, seq));
  }

  @Get('state')
  @Route({ summary: 'The run as it was after an event', access: 'readRuns', returns: runView })
  readRunAt(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Query({ schema: atSeqQuery }) { seq }: { seq?: number },
  ): Promise<RunView> {
    return this.bus.ask(new ReadRunAt(caller, id, seq));
  }

  @Get('events')
  @ApiHeader({ name: 'Last-Event-ID', required: false, description: 'Resumes a stream after this seq' })
  @Route({
    summary: "Read a run's log, or with Accept: text/event-stream follow it until the run ends",
    access: 'readRuns',
    returns: pageOf(eventView),
  })
  async listEvents(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Query({ schema: eventsQuery }) { after, cursor, limit }: EventsQuery,
    @HangUp() signal: AbortSignal,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Page<EventView> | Readable> {
    const { accept, 'last-event-id': lastEventId } = reply.request.headers;
    if (!accept?.includes('text/event-stream')) return this.bus.ask(new ListEvents(caller, id, cursor ?? after, limit));

    const from = seqText.safeParse(lastEventId || after);
    if (!from.success) throw new Problem('invalid_request', 'Last-Event-ID: Expected the seq of an event');
    return eventStream(reply, await this.bus.ask(new FollowRun(caller, id, from.data, signal)));
  }
}
