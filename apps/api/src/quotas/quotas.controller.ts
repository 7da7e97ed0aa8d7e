import { quota, quotaView, type Quota } from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { PutQuota, ReadQuota } from './messages.ts';

@Controller('v1/tenants/:id/quota')
export class QuotasController {
  constructor(private readonly bus: Bus) {}

  @Put()
  @Route({ summary: "Set a tenant's request rate and backlog", access: 'operate', returns: quotaView })
  putQuota(@Who() caller: Caller, @Param('id') id: string, @Body({ schema: quota }) body: Quota): Promise<Quota> {
    return this.bus.send(new PutQuota(caller, id, body));
  }

  @Get()
  @Route({ summary: "Read a tenant's quota", access: 'operate', returns: quotaView })
  readQuota(@Param('id') id: string): Promise<Quota> {
    return this.bus.ask(new ReadQuota(id));
  }
}
