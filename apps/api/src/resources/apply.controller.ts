import { applyBody, applyQuery, applyResult, type ApplyBody, type ApplyResult } from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Post, Query } from '@nestjs/common';
import { ApiConsumes, ApiTags } from '@nestjs/swagger';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { ApplyResources } from './messages.ts';

@Controller('v1/apply')
@ApiTags('Resources')
export class ApplyController {
  constructor(private readonly bus: Bus) {}

  @Post()
  @ApiConsumes('application/json', 'application/yaml')
  @Route({ summary: 'Create or change resources, all or none', access: 'configure', returns: applyResult })
  apply(
    @Who() caller: Caller,
    @Body({ schema: applyBody }) body: ApplyBody,
    @Query({ schema: applyQuery }) { dryRun }: { dryRun: boolean },
  ): Promise<ApplyResult> {
    return this.bus.send(new ApplyResources(caller, body, dryRun));
  }
}
