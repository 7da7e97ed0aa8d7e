import {
  callerView,
  memberBody,
  memberView,
  pageOf,
  pageQuery,
  type CallerView,
  type MemberBody,
  type MemberView,
  type Page,
  type PageQuery,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { AddMember, ListMembers, ReadCaller, RemoveMember, UpdateMember } from './messages.ts';

@Controller('v1')
export class MembersController {
  constructor(private readonly bus: Bus) {}

  @Get('me')
  @Route({ summary: 'Who the key acts as, and in which tenant', access: 'readRuns', returns: callerView })
  readCaller(@Who() caller: Caller): Promise<CallerView> {
    return this.bus.ask(new ReadCaller(caller));
  }

  @Post('members')
  @Route({ summary: 'Add a person', access: 'administer', returns: memberView, status: 201 })
  addMember(@Who() caller: Caller, @Body({ schema: memberBody }) body: MemberBody): Promise<MemberView> {
    return this.bus.send(new AddMember(caller, body));
  }

  @Get('members')
  @Route({ summary: 'List people', access: 'read', returns: pageOf(memberView) })
  listMembers(@Who() caller: Caller, @Query({ schema: pageQuery }) page: PageQuery): Promise<Page<MemberView>> {
    return this.bus.ask(new ListMembers(caller, page));
  }

  @Put('members/:id')
  @Route({ summary: "Change a person's role or groups", access: 'administer', returns: memberView })
  updateMember(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: memberBody }) body: MemberBody,
  ): Promise<MemberView> {
    return this.bus.send(new UpdateMember(caller, id, body));
  }

  @Delete('members/:id')
  @Route({ summary: 'Remove a person and revoke their keys', access: 'administer' })
  removeMember(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.bus.send(new RemoveMember(caller, id));
  }
}
