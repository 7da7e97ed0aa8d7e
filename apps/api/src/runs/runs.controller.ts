import {
  bulkCancelBody,
  bulkCancelResult,
  cancelBody,
  compensateBody,
  holdQuery,
  listRunsQuery,
  messageBody,
  pageOf,
  resumeBody,
  runView,
  startRunBody,
  stateBody,
  type BulkCancelBody,
  type BulkCancelResult,
  type CancelBody,
  type CompensateBody,
  type HoldQuery,
  type MessageBody,
  type Page,
  type ResumeBody,
  type RunFilter,
  type RunView,
  type StartRunBody,
  type StateBody,
} from '@keelson/contracts';
import type { Caller, Hold } from '@keelson/runtime';
import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { HangUp } from '../http/hang-ups.ts';
import { RequestId, Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import {
  AwaitRest,
  CancelRun,
  CancelRuns,
  ChangeState,
  CompensateRun,
  ListRuns,
  ReadRun,
  ResumeRun,
  SendMessage,
  StartRun,
} from './messages.ts';

/** Long enough for a worker to abort what is in flight, so that a cancel usually answers with the ended run. */
const CANCEL_HOLD_SECONDS = 5;

const Wait = (): ParameterDecorator => Query({ schema: holdQuery });

@Controller('v1/runs')
export class RunsController {
  constructor(private readonly bus: Bus) {}

  @Post()
  @Route({ summary: 'Start a run', access: 'run', returns: runView, status: 201 })
  startRun(
    @Who() caller: Caller,
    @RequestId() id: string,
    @Body({ schema: startRunBody }) body: StartRunBody,
    @Wait() { wait }: HoldQuery,
    @HangUp() signal: AbortSignal,
  ): Promise<RunView> {
    return this.#held(caller, id, { seconds: wait, signal }, () => this.bus.send(new StartRun(caller, id, body)));
  }

  @Get()
  @Route({ summary: 'List runs, newest first', access: 'readRuns', returns: pageOf(runView) })
  listRuns(@Who() caller: Caller, @Query({ schema: listRunsQuery }) filter: RunFilter): Promise<Page<RunView>> {
    return this.bus.ask(new ListRuns(caller, filter));
  }

  @Get(':id')
  @Route({ summary: 'Read a run', access: 'readRuns', returns: runView })
  readRun(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Wait() { wait }: HoldQuery,
    @HangUp() signal: AbortSignal,
  ): Promise<RunView> {
    return this.#held(caller, id, { seconds: wait, signal }, () => this.bus.ask(new ReadRun(caller, id)));
  }

  @Post(':id/messages')
  @Route({
    summary: 'Wake a completed or refused run, or queue a message for one under way',
    access: 'run',
    returns: runView,
  })
  sendMessage(
    @Who() caller: Caller,
    @Param('id') id: string,
    @RequestId() messageId: string,
    @Body({ schema: messageBody }) body: MessageBody,
    @Wait() { wait }: HoldQuery,
    @HangUp() signal: AbortSignal,
  ): Promise<RunView> {
    return this.#held(caller, id, { seconds: wait, signal }, () =>
      this.bus.send(new SendMessage(caller, id, messageId, body)),
    );
  }

  @Post(':id/cancel')
  @Route({
    summary: 'Cancel a run; nothing starts after this is answered',
    access: 'run',
    urgent: true,
    returns: runView,
  })
  cancelRun(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: cancelBody }) { reason }: CancelBody,
    @Wait() { wait = CANCEL_HOLD_SECONDS }: HoldQuery,
    @HangUp() signal: AbortSignal,
  ): Promise<RunView> {
    return this.#held(caller, id, { seconds: wait, signal }, () => this.bus.send(new CancelRun(caller, id, reason)));
  }

  @Post('cancel')
  @Route({ summary: 'Cancel every run that a filter finds', access: 'run', urgent: true, returns: bulkCancelResult })
  cancelRuns(@Who() caller: Caller, @Body({ schema: bulkCancelBody }) body: BulkCancelBody): Promise<BulkCancelResult> {
    return this.bus.send(new CancelRuns(caller, body));
  }

  @Post(':id/resume')
  @Route({ summary: 'Resume an exhausted run, with higher limits', access: 'run', returns: runView })
  resumeRun(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: resumeBody }) body: ResumeBody,
    @Wait() { wait }: HoldQuery,
    @HangUp() signal: AbortSignal,
  ): Promise<RunView> {
    return this.#held(caller, id, { seconds: wait, signal }, () => this.bus.send(new ResumeRun(caller, id, body)));
  }

  @Post(':id/compensate')
  @Route({ summary: "Undo an ended run's effects in reverse order, through the gate", access: 'run', returns: runView })
  compensateRun(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: compensateBody }) body: CompensateBody,
    @Wait() { wait }: HoldQuery,
    @HangUp() signal: AbortSignal,
  ): Promise<RunView> {
    return this.#held(caller, id, { seconds: wait, signal }, () => this.bus.send(new CompensateRun(caller, id, body)));
  }

  @Patch(':id/state')
  @Route({ summary: "Change a run's typed state between invocations", access: 'run', returns: runView })
  changeState(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: stateBody }) body: StateBody,
  ): Promise<RunView> {
    return this.bus.send(new ChangeState(caller, id, body));
  }

  #held(caller: Caller, id: string, hold: Hold, act: () => Promise<RunView>): Promise<RunView> {
    return this.bus.ask(new AwaitRest(caller, id, hold, act));
  }
}
