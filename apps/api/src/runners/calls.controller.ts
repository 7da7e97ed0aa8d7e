import type { Readable } from 'node:stream';
import {
  callFileQuery,
  callResultBody,
  pollBody,
  pollQuery,
  pollResult,
  runnerCall,
  waitView,
  type CallFileQuery,
  type CallResultBody,
  type HoldQuery,
  type PollBody,
  type PollResult,
  type RunnerCall,
  type WaitView,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { BYTES, download, fileContent } from '../files/download.ts';
import { Bus } from '../http/bus.ts';
import { HangUp } from '../http/hang-ups.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { AnswerCall, ClaimCall, OpenCallFile, PollCalls } from './messages.ts';

@Controller('v1')
export class CallsController {
  constructor(private readonly bus: Bus) {}

  @Post('runners/:id/poll')
  @Route({ summary: "Wait for calls to a runner's tools, and claim them", access: 'serve', returns: pollResult })
  pollCalls(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: pollBody }) body: PollBody,
    @Query({ schema: pollQuery }) { wait }: HoldQuery,
    @HangUp() signal: AbortSignal,
  ): Promise<PollResult> {
    return this.bus.send(new PollCalls(caller, id, body, { seconds: wait, signal }));
  }

  @Post('waits/:id/claim')
  @Route({ summary: 'Take one call that waits for a runner', access: 'serve', returns: runnerCall })
  claimCall(@Who() caller: Caller, @Param('id') id: string): Promise<RunnerCall> {
    return this.bus.send(new ClaimCall(caller, id));
  }

  @Get('waits/:id/file')
  @ApiProduces(BYTES)
  @Route({ summary: 'Download a file that a claimed call names', access: 'serve', returns: fileContent })
  async downloadCallFile(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Query({ schema: callFileQuery }) { fileId }: CallFileQuery,
    @HangUp() signal: AbortSignal,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Readable> {
    return download(await this.bus.ask(new OpenCallFile(caller, id, fileId)), reply, signal);
  }

  @Post('waits/:id/result')
  @Route({ summary: 'Answer a call that waits for a runner', access: 'serve', returns: waitView })
  answerCall(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: callResultBody }) body: CallResultBody,
  ): Promise<WaitView> {
    return this.bus.send(new AnswerCall(caller, id, body));
  }
}
