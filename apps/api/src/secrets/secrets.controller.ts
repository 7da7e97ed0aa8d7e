import {
  name as nameSchema,
  pageOf,
  pageQuery,
  putSecretBody,
  secretView,
  type Page,
  type PageQuery,
  type SecretView,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { DeleteSecret, ListSecrets, PutSecret } from './messages.ts';

@Controller('v1/secrets')
export class SecretsController {
  constructor(private readonly bus: Bus) {}

  @Put(':name')
  @Route({ summary: 'Set a secret, which can never be read again', access: 'administer', returns: secretView })
  putSecret(
    @Who() caller: Caller,
    @Param('name', { schema: nameSchema }) name: string,
    @Body({ schema: putSecretBody }) { value }: { value: string },
  ): Promise<SecretView> {
    return this.bus.send(new PutSecret(caller, name, value));
  }

  @Get()
  @Route({ summary: 'List the names of secrets', access: 'read', returns: pageOf(secretView) })
  listSecrets(@Who() caller: Caller, @Query({ schema: pageQuery }) page: PageQuery): Promise<Page<SecretView>> {
    return this.bus.ask(new ListSecrets(caller, page));
  }

  @Delete(':name')
  @Route({ summary: 'Delete a secret that nothing uses', access: 'administer' })
  deleteSecret(@Who() caller: Caller, @Param('name', { schema: nameSchema }) name: string): Promise<void> {
    return this.bus.send(new DeleteSecret(caller, name));
  }
}
