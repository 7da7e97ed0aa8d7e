import {
  createdTenant,
  createTenantBody,
  pageOf,
  pageQuery,
  tenantView,
  type CreatedTenant,
  type Page,
  type PageQuery,
  type TenantView,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { CreateTenant, ListTenants } from './messages.ts';

@Controller('v1/tenants')
export class TenantsController {
  constructor(private readonly bus: Bus) {}

  @Post()
  @Route({
    summary: 'Create a tenant and its first admin key',
    access: 'operate',
    returns: createdTenant,
    status: 201,
  })
  createTenant(
    @Who() caller: Caller,
    @Body({ schema: createTenantBody }) { name }: { name: string },
  ): Promise<CreatedTenant> {
    return this.bus.send(new CreateTenant(caller, name));
  }

  @Get()
  @Route({ summary: 'List tenants', access: 'operate', returns: pageOf(tenantView) })
  listTenants(@Query({ schema: pageQuery }) page: PageQuery): Promise<Page<TenantView>> {
    return this.bus.ask(new ListTenants(page));
  }
}
