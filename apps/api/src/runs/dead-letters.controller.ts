import {
  deadLetterView,
  listDeadLettersQuery,
  pageOf,
  type DeadLetterFilter,
  type DeadLetterView,
  type Page,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { ListDeadLetters } from './messages.ts';

@Controller('v1/dead-letters')
@ApiTags('Runs')
export class DeadLettersController {
  constructor(private readonly bus: Bus) {}

  @Get()
  @Route({
    summary: 'List messages that no model will read, newest first',
    access: 'read',
    returns: pageOf(deadLetterView),
  })
  listDeadLetters(
    @Who() caller: Caller,
    @Query({ schema: listDeadLettersQuery }) filter: DeadLetterFilter,
  ): Promise<Page<DeadLetterView>> {
    return this.bus.ask(new ListDeadLetters(caller, filter));
  }
}
