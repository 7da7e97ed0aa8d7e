import {
  credentialBody,
  credentialView,
  listCredentialsQuery,
  pageOf,
  type CredentialBody,
  type CredentialFilter,
  type CredentialView,
  type Page,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { DeleteCredential, ListCredentials, PutCredential } from './messages.ts';

@Controller('v1/credentials')
export class CredentialsController {
  constructor(private readonly bus: Bus) {}

  @Put()
  @Route({
    summary: "Store an end user's token for a service, which can never be read again",
    access: 'manageCredentials',
    returns: credentialView,
  })
  putCredential(
    @Who() caller: Caller,
    @Body({ schema: credentialBody }) body: CredentialBody,
  ): Promise<CredentialView> {
    return this.bus.send(new PutCredential(caller, body));
  }

  @Get()
  @Route({
    summary: "List end users' credentials, without their tokens",
    access: 'read',
    returns: pageOf(credentialView),
  })
  listCredentials(
    @Who() caller: Caller,
    @Query({ schema: listCredentialsQuery }) filter: CredentialFilter,
  ): Promise<Page<CredentialView>> {
    return this.bus.ask(new ListCredentials(caller, filter));
  }

  @Delete(':id')
  @Route({ summary: "Delete an end user's credential", access: 'manageCredentials' })
  deleteCredential(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.bus.send(new DeleteCredential(caller, id));
  }
}
