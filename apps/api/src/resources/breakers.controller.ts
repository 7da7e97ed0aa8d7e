import { breakerView, name as nameSchema, type BreakerView } from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Get, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { ReadBreaker } from './messages.ts';

@Controller('v1/tools')
@ApiTags('Resources')
export class BreakersController {
  constructor(private readonly bus: Bus) {}

  @Get(':name/breaker')
  @Route({ summary: "How a tool's circuit breaker stands", access: 'read', returns: breakerView })
  readBreaker(@Who() caller: Caller, @Param('name', { schema: nameSchema }) name: string): Promise<BreakerView> {
    return this.bus.ask(new ReadBreaker(caller, name));
  }
}
