import { freeActionBody, type FreeActionBody } from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Post } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { FreeAction } from './messages.ts';

@Controller('v1/actions')
export class ActionsController {
  constructor(private readonly bus: Bus) {}

  @Post('free')
  @Route({ summary: 'Let an action be sent again whose run ended with its outcome unknown', access: 'administer' })
  freeAction(@Who() caller: Caller, @Body({ schema: freeActionBody }) { action }: FreeActionBody): Promise<void> {
    return this.bus.send(new FreeAction(caller, action));
  }
}
