import {
  acceptToolsBody,
  applyResult,
  pageOf,
  pageQuery,
  registerRunnerBody,
  runnerToolView,
  runnerView,
  type AcceptToolsBody,
  type ApplyResult,
  type Page,
  type PageQuery,
  type RegisterRunnerBody,
  type RunnerToolView,
  type RunnerView,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { AcceptTools, ListRunners, ListRunnerTools, ReadRunner, RegisterRunner, RemoveRunner } from './messages.ts';

@Controller('v1/runners')
export class RunnersController {
  constructor(private readonly bus: Bus) {}

  @Post()
  @Route({
    summary: 'Register a runner with the tools that it offers',
    access: 'serve',
    returns: runnerView,
    status: 201,
  })
  registerRunner(
    @Who() caller: Caller,
    @Body({ schema: registerRunnerBody }) body: RegisterRunnerBody,
  ): Promise<RunnerView> {
    return this.bus.send(new RegisterRunner(caller, body));
  }

  @Get()
  @Route({ summary: 'List runners, with those that have fallen silent', access: 'read', returns: pageOf(runnerView) })
  listRunners(@Who() caller: Caller, @Query({ schema: pageQuery }) page: PageQuery): Promise<Page<RunnerView>> {
    return this.bus.ask(new ListRunners(caller, page));
  }

  @Get('tools')
  @Route({
    summary: 'List the tools that need a runner, and who serves them',
    access: 'read',
    returns: pageOf(runnerToolView),
  })
  listRunnerTools(@Who() caller: Caller): Promise<Page<RunnerToolView>> {
    return this.bus.ask(new ListRunnerTools(caller));
  }

  @Get(':id')
  @Route({ summary: 'Read a runner', access: 'read', returns: runnerView })
  readRunner(@Who() caller: Caller, @Param('id') id: string): Promise<RunnerView> {
    return this.bus.ask(new ReadRunner(caller, id));
  }

  @Post(':id/accept')
  @Route({
    summary: "Apply the definitions of a runner's new and changed tools",
    access: 'configure',
    returns: applyResult,
  })
  acceptRunnerTools(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: acceptToolsBody }) body: AcceptToolsBody,
  ): Promise<ApplyResult> {
    return this.bus.send(new AcceptTools(caller, id, body));
  }

  @Delete(':id')
  @Route({ summary: 'Give a runner no more calls', access: 'serve' })
  removeRunner(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.bus.send(new RemoveRunner(caller, id));
  }
}
