import {
  erasureBody,
  erasureResult,
  retention,
  type ErasureBody,
  type ErasureResult,
  type Retention,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { EraseEndUser, EraseRun, PutRetention, ReadRetention } from './messages.ts';

@Controller('v1')
export class ErasureController {
  constructor(private readonly bus: Bus) {}

  @Delete('runs/:id')
  @Route({ summary: 'Erase a run and its descendants; their spend remains', access: 'administer' })
  eraseRun(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.bus.send(new EraseRun(caller, id));
  }

  // The id is in the body because proxies keep logs of paths.
  @Post('erasures')
  @Route({ summary: 'Erase everything about an end user', access: 'administer', returns: erasureResult })
  eraseEndUser(@Who() caller: Caller, @Body({ schema: erasureBody }) body: ErasureBody): Promise<ErasureResult> {
    return this.bus.send(new EraseEndUser(caller, body));
  }

  @Get('retention')
  @Route({ summary: 'How long ended runs are kept', access: 'read', returns: retention })
  readRetention(@Who() caller: Caller): Promise<Retention> {
    return this.bus.ask(new ReadRetention(caller));
  }

  @Put('retention')
  @Route({ summary: 'Erase ended runs after a number of days, from now on', access: 'administer', returns: retention })
  putRetention(@Who() caller: Caller, @Body({ schema: retention }) body: Retention): Promise<Retention> {
    return this.bus.send(new PutRetention(caller, body));
  }
}
