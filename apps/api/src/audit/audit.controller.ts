import { auditEntry, listAuditQuery, pageOf, type AuditEntry, type AuditFilter, type Page } from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Get, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { ListAudit } from './messages.ts';

@Controller('v1/audit')
export class AuditController {
  constructor(private readonly bus: Bus) {}

  @Get()
  @Route({
    summary: 'Who changed configuration, keys, secrets and members, newest first',
    access: 'readGovernance',
    returns: pageOf(auditEntry),
  })
  listAudit(@Who() caller: Caller, @Query({ schema: listAuditQuery }) filter: AuditFilter): Promise<Page<AuditEntry>> {
    return this.bus.ask(new ListAudit(caller, filter));
  }
}
