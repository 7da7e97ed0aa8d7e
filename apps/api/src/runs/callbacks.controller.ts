import { json, type Json } from '@keelson/contracts';
import { Body, Controller, Param, Post } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Route } from '../http/route.ts';
import { ReceiveCallback } from './messages.ts';

@Controller('v1/callbacks')
export class CallbacksController {
  constructor(private readonly bus: Bus) {}

  @Post(':token')
  @Route({ summary: "Report on a tool's job, at the address that came with the call", access: 'public' })
  receiveCallback(@Param('token') token: string, @Body({ schema: json }) report: Json): Promise<void> {
    return this.bus.send(new ReceiveCallback(token, report));
  }
}
