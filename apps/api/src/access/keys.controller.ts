import {
  createdKey,
  createKeyBody,
  jsonObject,
  keyView,
  pageOf,
  pageQuery,
  type CreatedKey,
  type CreateKeyBody,
  type KeyView,
  type Page,
  type PageQuery,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { CreateKey, ListKeys, ReadSigningKeys, RevokeKey } from './messages.ts';

@Controller()
export class KeysController {
  constructor(private readonly bus: Bus) {}

  @Post('v1/keys')
  @Route({ summary: 'Create a key', access: 'manageKeys', returns: createdKey, status: 201 })
  createKey(@Who() caller: Caller, @Body({ schema: createKeyBody }) body: CreateKeyBody): Promise<CreatedKey> {
    return this.bus.send(new CreateKey(caller, body));
  }

  @Get('v1/keys')
  @Route({ summary: 'List the keys that are in force', access: 'manageKeys', returns: pageOf(keyView) })
  listKeys(@Who() caller: Caller, @Query({ schema: pageQuery }) page: PageQuery): Promise<Page<KeyView>> {
    return this.bus.ask(new ListKeys(caller, page));
  }

  @Delete('v1/keys/:id')
  @Route({ summary: 'Revoke a key', access: 'manageKeys', urgent: true })
  revokeKey(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.bus.send(new RevokeKey(caller, id));
  }

  @Get('.well-known/jwks.json')
  @Route({ summary: 'The public keys with which tools verify a Keelson-Token', access: 'public', returns: jsonObject })
  readSigningKeys(): Promise<object> {
    return this.bus.ask(new ReadSigningKeys());
  }
}
