import {
  killSwitchBody,
  killSwitchView,
  pageOf,
  pageQuery,
  type KillSwitch,
  type KillSwitchBody,
  type Page,
  type PageQuery,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { RequestId, Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { LiftKillSwitch, ListKillSwitches, SetKillSwitch } from './messages.ts';

@Controller('v1/kill-switches')
export class KillSwitchesController {
  constructor(private readonly bus: Bus) {}

  @Post()
  @Route({
    summary: 'Stop a tenant, agent, tool or model on every worker',
    access: 'administer',
    returns: killSwitchView,
    status: 201,
    urgent: true,
  })
  setKillSwitch(
    @Who() caller: Caller,
    @RequestId() id: string,
    @Body({ schema: killSwitchBody }) body: KillSwitchBody,
  ): Promise<KillSwitch> {
    return this.bus.send(new SetKillSwitch(caller, id, body));
  }

  @Get()
  @Route({ summary: 'List the switches that are on', access: 'read', returns: pageOf(killSwitchView) })
  listKillSwitches(@Who() caller: Caller, @Query({ schema: pageQuery }) page: PageQuery): Promise<Page<KillSwitch>> {
    return this.bus.ask(new ListKillSwitches(caller, page));
  }

  @Delete(':id')
  @Route({ summary: 'Lift a switch; the runs that it parked go on', access: 'administer' })
  liftKillSwitch(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.bus.send(new LiftKillSwitch(caller, id));
  }
}
