import {
  decisionBody,
  listApprovalsQuery,
  pageOf,
  waitView,
  type DecisionBody,
  type Page,
  type WaitFilter,
  type WaitView,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { ClaimApproval, DecideApproval, ListWaits, ReadWait } from './messages.ts';

@Controller('v1/approvals')
export class ApprovalsController {
  constructor(private readonly bus: Bus) {}

  @Get()
  @Route({ summary: 'List approvals, oldest first', access: 'read', returns: pageOf(waitView) })
  listApprovals(
    @Who() caller: Caller,
    @Query({ schema: listApprovalsQuery }) filter: WaitFilter,
  ): Promise<Page<WaitView>> {
    return this.bus.ask(new ListWaits(caller, { ...filter, kind: ['approval'] }));
  }

  @Get(':id')
  @Route({ summary: 'Read an approval', access: 'read', returns: waitView })
  readApproval(@Who() caller: Caller, @Param('id') id: string): Promise<WaitView> {
    return this.bus.ask(new ReadWait(caller, id, 'approval'));
  }

  @Post(':id/claim')
  @Route({ summary: 'Keep other reviewers off an approval for 15 minutes', access: 'decide', returns: waitView })
  claimApproval(@Who() caller: Caller, @Param('id') id: string): Promise<WaitView> {
    return this.bus.send(new ClaimApproval(caller, id, true));
  }

  @Delete(':id/claim')
  @Route({ summary: 'Release your claim', access: 'decide', returns: waitView })
  releaseApproval(@Who() caller: Caller, @Param('id') id: string): Promise<WaitView> {
    return this.bus.send(new ClaimApproval(caller, id, false));
  }

  @Post(':id/decision')
  @Route({ summary: 'Approve or deny a call', access: 'answer', returns: waitView })
  decideApproval(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: decisionBody }) body: DecisionBody,
  ): Promise<WaitView> {
    return this.bus.send(new DecideApproval(caller, id, body));
  }
}
