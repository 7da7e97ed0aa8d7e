import {
  allowanceView,
  capsBody,
  name as nameSchema,
  pageOf,
  pageQuery,
  type AllowanceView,
  type CapsBody,
  type Page,
  type PageQuery,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Get, Param, Put, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { ListAllowances, PutCaps, ReadCaps } from './messages.ts';

@Controller('v1')
export class BudgetsController {
  constructor(private readonly bus: Bus) {}

  @Get('budgets/:name/allowances')
  @Route({ summary: 'How a budget stands for each agent, user or key', access: 'read', returns: pageOf(allowanceView) })
  listAllowances(
    @Who() caller: Caller,
    @Param('name', { schema: nameSchema }) name: string,
    @Query({ schema: pageQuery }) page: PageQuery,
  ): Promise<Page<AllowanceView>> {
    return this.bus.ask(new ListAllowances(caller, name, page));
  }

  @Put('tenants/:id/caps')
  @Route({ summary: 'Set what a tenant may spend, whatever its own budgets say', access: 'operate', returns: capsBody })
  putCaps(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: capsBody }) { caps }: CapsBody,
  ): Promise<CapsBody> {
    return this.bus.send(new PutCaps(caller, id, caps));
  }

  @Get('tenants/:id/caps')
  @Route({ summary: "Read a tenant's caps", access: 'operate', returns: capsBody })
  readCaps(@Param('id') id: string): Promise<CapsBody> {
    return this.bus.ask(new ReadCaps(id));
  }
}
