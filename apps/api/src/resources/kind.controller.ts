import {
  budgetStanding,
  name as nameSchema,
  pageOf,
  pageQuery,
  RESOURCE_KINDS,
  versionStamp,
  type Kind,
  type Page,
  type PageQuery,
} from '@keelson/contracts';
import type { Caller, ResourceView } from '@keelson/runtime';
import { Controller, Delete, Get, Param, Query, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { DeleteResource, ListResources, ListVersions, ReadResource } from './messages.ts';

const Name = (): ParameterDecorator => Param('name', { schema: nameSchema });

/** Every kind of resource has the same routes. */
export function kindController(kind: Kind): Type {
  const { schema, collection } = RESOURCE_KINDS[kind];
  const version = z.object({ ...schema.shape, ...versionStamp.shape }).meta({ id: `${kind}Version` });
  const current = kind === 'Budget' ? version.extend(budgetStanding.shape) : version;
  const access = kind === 'Policy' ? 'readGovernance' : 'read';
  const noun = kind.toLowerCase();

  @Controller(`v1/${collection}`)
  @ApiTags('Resources')
  class KindController {
    constructor(private readonly bus: Bus) {}

    @Get()
    @Route({
      summary: `List ${collection}`,
      operationId: `list${kind}`,
      access,
      returns: pageOf<unknown>(current),
    })
    list(@Who() caller: Caller, @Query({ schema: pageQuery }) page: PageQuery): Promise<Page<ResourceView>> {
      return this.bus.ask(new ListResources(caller, kind, page));
    }

    @Get(':name')
    @Route({
      summary: `Read the current version of one ${noun}`,
      operationId: `read${kind}`,
      access,
      returns: current,
    })
    read(@Who() caller: Caller, @Name() name: string): Promise<ResourceView | undefined> {
      return this.bus.ask(new ReadResource(caller, kind, name));
    }

    @Get(':name/versions')
    @Route({
      summary: 'List its versions, newest first',
      operationId: `list${kind}Versions`,
      access,
      returns: pageOf(version),
    })
    versions(
      @Who() caller: Caller,
      @Name() name: string,
      @Query({ schema: pageQuery }) page: PageQuery,
    ): Promise<Page<ResourceView>> {
      return this.bus.ask(new ListVersions(caller, kind, name, page));
    }

    @Delete(':name')
    @Route({ summary: `Delete one ${noun} that nothing uses`, operationId: `delete${kind}`, access: 'configure' })
    delete(@Who() caller: Caller, @Name() name: string): Promise<void> {
      return this.bus.send(new DeleteResource(caller, kind, name));
    }
  }
  return KindController;
}
