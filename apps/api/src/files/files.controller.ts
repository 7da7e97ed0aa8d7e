import type { Readable } from 'node:stream';
import {
  fileFilter,
  fileRef,
  fileView,
  pageOf,
  uploadQuery,
  type FileFilter,
  type FileRef,
  type FileView,
  type Page,
  type UploadQuery,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Delete, Get, Param, Post, Query, Req, Res } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiProduces } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Bus } from '../http/bus.ts';
import { HangUp } from '../http/hang-ups.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { BYTES, download, fileContent } from './download.ts';
import { DeleteFile, ListFiles, OpenFile, ReadFile, UploadFile } from './messages.ts';
import { chunksOf } from './upload-body.ts';

@Controller('v1/files')
export class FilesController {
  constructor(private readonly bus: Bus) {}

  @Post()
  @ApiConsumes('*/*')
  @ApiBody({ schema: { type: 'string', format: 'binary' }, description: "The file's bytes, under its own media type" })
  @Route({ summary: 'Upload a file, to give to a run', access: 'run', returns: fileRef, status: 201 })
  uploadFile(
    @Who() caller: Caller,
    @Query({ schema: uploadQuery }) { name }: UploadQuery,
    @Req() { raw }: FastifyRequest,
  ): Promise<FileRef> {
    const { 'content-type': mediaType = BYTES, 'content-length': length = 0 } = raw.headers;
    return this.bus.send(new UploadFile(caller, { name, mediaType, bytes: Number(length), chunks: chunksOf(raw) }));
  }

  @Get()
  @Route({ summary: 'List files, newest first', access: 'read', returns: pageOf(fileView) })
  listFiles(@Who() caller: Caller, @Query({ schema: fileFilter }) filter: FileFilter): Promise<Page<FileView>> {
    return this.bus.ask(new ListFiles(caller, filter));
  }

  @Get(':id')
  @Route({ summary: "A file's name, type and size", access: 'readRuns', returns: fileView })
  readFile(@Who() caller: Caller, @Param('id') id: string): Promise<FileView> {
    return this.bus.ask(new ReadFile(caller, id));
  }

  @Get(':id/content')
  @ApiProduces(BYTES)
  @Route({ summary: 'Download a file', access: 'readRuns', returns: fileContent })
  async downloadFile(
    @Who() caller: Caller,
    @Param('id') id: string,
    @HangUp() signal: AbortSignal,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Readable> {
    return download(await this.bus.ask(new OpenFile(caller, id)), reply, signal);
  }

  @Delete(':id')
  @Route({ summary: 'Delete an upload that no run has', access: 'run' })
  deleteFile(@Who() caller: Caller, @Param('id') id: string): Promise<void> {
    return this.bus.send(new DeleteFile(caller, id));
  }
}
