import {
  confirmationBody,
  correctionBody,
  listMemoriesQuery,
  memoryUse,
  memoryView,
  pageOf,
  pageQuery,
  type ConfirmationBody,
  type CorrectionBody,
  type MemoryFilter,
  type MemoryUse,
  type MemoryView,
  type Page,
  type PageQuery,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { ConfirmMemory, CorrectMemory, DeleteMemory, ListMemories, ListMemoryUses, ReadMemory } from './messages.ts';

@Controller('v1/memories')
export class MemoriesController {
  constructor(private readonly bus: Bus) {}

  @Get()
  @Route({ summary: 'List what agents remember, newest first', access: 'read', returns: pageOf(memoryView) })
  listMemories(
    @Who() caller: Caller,
    @Query({ schema: listMemoriesQuery }) filter: MemoryFilter,
  ): Promise<Page<MemoryView>> {
    return this.bus.ask(new ListMemories(caller, filter));
  }

  @Get(':id')
  @Route({ summary: 'Read one entry', access: 'read', returns: memoryView })
  readMemory(@Who() caller: Caller, @Param('id') id: string): Promise<MemoryView> {
    return this.bus.ask(new ReadMemory(caller, id));
  }

  @Get(':id/uses')
  @Route({ summary: 'List the runs that recalled an entry', access: 'read', returns: pageOf(memoryUse) })
  listMemoryUses(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Query({ schema: pageQuery }) page: PageQuery,
  ): Promise<Page<MemoryUse>> {
    return this.bus.ask(new ListMemoryUses(caller, id, page));
  }

  @Patch(':id')
  @Route({ summary: "Correct an entry's text or expiry", access: 'reviewMemory', returns: memoryView })
  correctMemory(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: correctionBody }) body: CorrectionBody,
  ): Promise<MemoryView> {
    return this.bus.send(new CorrectMemory(caller, id, body));
  }

  @Post(':id/confirm')
  @Route({ summary: 'Let an entry out of quarantine', access: 'reviewMemory', returns: memoryView })
  confirmMemory(
    @Who() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: confirmationBody }) body: ConfirmationBody,
  ): Promise<MemoryView> {
    return this.bus.send(new ConfirmMemory(caller, id, body));
  }

  @Delete(':id')
  @Route({ summary: 'Delete an entry', access: 'reviewMemory' })
  deleteMemory(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.bus.send(new DeleteMemory(caller, id));
  }
}
