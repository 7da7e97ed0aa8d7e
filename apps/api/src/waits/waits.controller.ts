import {
  listWaitsQuery,
  pageOf,
  resolveBody,
  waitView,
  type Page,
  type ResolveBody,
  type WaitFilter,
  type WaitView,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { ListWaits, ReadWait, ResolveWait } from './messages.ts';

@Controller('v1/waits')
export class WaitsController {
  constructor(private readonly bus: Bus) {}

  @Get()
  @Route({ summary: 'List waits of any kind, the open ones by default', access: 'read', returns: pageOf(waitView) })
  listWaits(@Who() caller: Caller, @Query({ schema: listWaitsQuery }) filter: WaitFilter): Promise<Page<WaitView>> {
    return this.bus.ask(new ListWaits(caller, filter));
  }

  @Get(':id')
  @Route({ summary: 'Read a wait', access: 'read', returns: waitView })
  readWait(@Who() caller: Caller, @Param('id') id: string): Promise<WaitView> {
    return this.bus.ask(new ReadWait(caller, id));
  }

  @Post(':id/resolve')
  @Route({ summary: 'Answer a question, or settle an unknown outcome', access: 'answer', returns: waitView })
  resolveWait(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: resolveBody }) body: ResolveBody,
  ): Promise<WaitView> {
    return this.bus.send(new ResolveWait(caller, id, body));
  }
}
