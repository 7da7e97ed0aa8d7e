import { contextSearchQuery, contextSearchResult, embeddingProgress, ownerQuery } from '@keelson/contracts';
import type { ContextSearchQuery, ContextSearchResult, EmbeddingProgress, OwnerQuery } from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Bus } from '../http/bus.ts';
import { HangUp } from '../http/hang-ups.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { EmbedContext, SearchContext } from './messages.ts';

@Controller('v1/contexts/:name')
@ApiTags('Contexts')
export class SearchController {
  constructor(private readonly bus: Bus) {}

  @Get('search')
  @Route({ summary: 'Search a context as an agent does', access: 'read', returns: contextSearchResult })
  searchContext(
    @Who() caller: Caller,
    @Param('name') name: string,
    @Query({ schema: contextSearchQuery }) query: ContextSearchQuery,
    @HangUp() hangUp: AbortSignal,
  ): Promise<ContextSearchResult> {
    return this.bus.ask(new SearchContext(caller, name, query, hangUp));
  }

  @Post('embed')
  @Route({
    summary: 'Embed chunks that have no vector from the present model',
    access: 'configure',
    returns: embeddingProgress,
  })
  embedContext(
    @Who() caller: Caller,
    @Param('name') name: string,
    @Query({ schema: ownerQuery }) query: OwnerQuery,
    @HangUp() hangUp: AbortSignal,
  ): Promise<EmbeddingProgress> {
    return this.bus.send(new EmbedContext(caller, name, query, hangUp));
  }
}
