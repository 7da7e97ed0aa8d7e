import {
  backtest,
  backtestBody,
  policyTestReport,
  policyTestsBody,
  policyTrial,
  policyTrialBody,
  type Backtest,
  type BacktestBody,
  type PolicyTestReport,
  type PolicyTestsBody,
  type PolicyTrial,
  type PolicyTrialBody,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Post } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { HangUp } from '../http/hang-ups.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { BacktestPolicies, TestPolicies, TryCall } from './messages.ts';

@Controller('v1')
export class PolicyTestingController {
  constructor(private readonly bus: Bus) {}

  @Post('policy-tests')
  @Route({ summary: 'Run the tests of draft or current policies', access: 'configure', returns: policyTestReport })
  testPolicies(
    @Who() caller: Caller,
    @Body({ schema: policyTestsBody }) body: PolicyTestsBody,
  ): Promise<PolicyTestReport> {
    return this.bus.ask(new TestPolicies(caller, body));
  }

  @Post('policy-trials')
  @Route({ summary: 'Judge a made-up call', access: 'configure', returns: policyTrial })
  tryCall(@Who() caller: Caller, @Body({ schema: policyTrialBody }) body: PolicyTrialBody): Promise<PolicyTrial> {
    return this.bus.ask(new TryCall(caller, body));
  }

  @Post('policy-backtests')
  @Route({ summary: 'Judge the recorded calls again under draft policies', access: 'configure', returns: backtest })
  backtestPolicies(
    @Who() caller: Caller,
    @Body({ schema: backtestBody }) body: BacktestBody,
    @HangUp() signal: AbortSignal,
  ): Promise<Backtest> {
    return this.bus.ask(new BacktestPolicies(caller, body, signal));
  }
}
