import {
  contextOwner,
  documentAddress,
  documentFilter,
  documentQuery,
  documentText,
  documentUploadQuery,
  documentVersionsQuery,
  documentView,
  pageOf,
  pageQuery,
} from '@keelson/contracts';
import type {
  DocumentAddress,
  DocumentFilter,
  DocumentQuery,
  DocumentText,
  DocumentUploadQuery,
  DocumentVersionsQuery,
  DocumentView,
  Page,
  PageQuery,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Delete, Get, Param, Put, Query, Req } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { chunksOf } from '../files/upload-body.ts';
import { Bus } from '../http/bus.ts';
import { HangUp } from '../http/hang-ups.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import {
  DeleteDocument,
  ListDocuments,
  ListDocumentVersions,
  ListOwners,
  ReadDocument,
  UploadDocument,
} from './messages.ts';

/** A document's path goes in the query, since proxies rewrite encoded slashes in a URL's own. */
@Controller('v1/contexts/:name')
@ApiTags('Contexts')
export class DocumentsController {
  constructor(private readonly bus: Bus) {}

  @Put('document')
  @ApiConsumes('*/*')
  @ApiBody({
    schema: { type: 'string', format: 'binary' },
    description: 'Markdown, text, HTML, CSV, JSON, PDF or DOCX',
  })
  @Route({ summary: 'Upload a document, or a new version of one', access: 'configure', returns: documentView })
  uploadDocument(
    @Who() caller: Caller,
    @Param('name') name: string,
    @Query({ schema: documentUploadQuery }) query: DocumentUploadQuery,
    @Req() { raw }: FastifyRequest,
    @HangUp() hangUp: AbortSignal,
  ): Promise<DocumentView> {
    const upload = { ...query, mediaType: raw.headers['content-type'] ?? '', chunks: chunksOf(raw) };
    return this.bus.send(new UploadDocument(caller, name, upload, hangUp));
  }

  @Get('document')
  @Route({ summary: "Read a document's text", access: 'read', returns: documentText })
  readDocument(
    @Who() caller: Caller,
    @Param('name') name: string,
    @Query({ schema: documentQuery }) query: DocumentQuery,
  ): Promise<DocumentText> {
    return this.bus.ask(new ReadDocument(caller, name, query));
  }

  @Get('document/versions')
  @Route({ summary: "List a document's versions, newest first", access: 'read', returns: pageOf(documentView) })
  listDocumentVersions(
    @Who() caller: Caller,
    @Param('name') name: string,
    @Query({ schema: documentVersionsQuery }) query: DocumentVersionsQuery,
  ): Promise<Page<DocumentView>> {
    return this.bus.ask(new ListDocumentVersions(caller, name, query));
  }

  @Delete('document')
  @Route({ summary: 'Delete a document with all its versions', access: 'configure' })
  deleteDocument(
    @Who() caller: Caller,
    @Param('name') name: string,
    @Query({ schema: documentAddress }) address: DocumentAddress,
  ): Promise<void> {
    return this.bus.send(new DeleteDocument(caller, name, address));
  }

  @Get('documents')
  @Route({ summary: 'List documents by path', access: 'read', returns: pageOf(documentView) })
  listDocuments(
    @Who() caller: Caller,
    @Param('name') name: string,
    @Query({ schema: documentFilter }) filter: DocumentFilter,
  ): Promise<Page<DocumentView>> {
    return this.bus.ask(new ListDocuments(caller, name, filter));
  }

  @Get('owners')
  @Route({
    summary: 'List the agents, end users or runs that have documents',
    access: 'read',
    returns: pageOf(contextOwner),
  })
  listContextOwners(
    @Who() caller: Caller,
    @Param('name') name: string,
    @Query({ schema: pageQuery }) page: PageQuery,
  ): Promise<Page<{ id: string }>> {
    return this.bus.ask(new ListOwners(caller, name, page));
  }
}
