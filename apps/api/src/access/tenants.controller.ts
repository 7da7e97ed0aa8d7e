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
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Route } from '../http/route.ts';
import { CreateTenant, ListTenants } from './messages.ts';

@Controller('v1/tenants')
export class TenantsController {
  constructor(private readonly bus: Bus) {}

  @Post()
  @Route({
    summary: 'Create a tenant and its first admin key',
    access: 'operator',
    returns: createdTenant,
    status: 201,
  })
  createTenant(@Body({ schema: createTenantBody }) { name }: { name: string }): Promise<CreatedTenant> {
    return this.bus.send(new CreateTenant(name));
  }

  @Get()
  @Route({ summary: 'List tenants', access: 'operator', returns: pageOf(tenantView) })
  listTenants(@Query({ schema: pageQuery }) page: PageQuery): Promise<Page<TenantView>> {
    return this.bus.ask(new ListTenants(page));
  }
}
