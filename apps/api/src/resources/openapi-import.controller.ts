import { openApiImport, openApiImportBody, type OpenApiImport, type OpenApiImportBody } from '@keelson/contracts';
import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Bus } from '../http/bus.ts';
import { HangUp } from '../http/hang-ups.ts';
import { Route } from '../http/route.ts';
import { ImportOpenApi } from './messages.ts';

@Controller('v1/openapi-imports')
@ApiTags('Resources')
export class OpenApiImportController {
  constructor(private readonly bus: Bus) {}

  @Post()
  @Route({
    summary: 'Make tools of an OpenAPI document, without applying them',
    access: 'configure',
    returns: openApiImport,
  })
  importOpenApi(
    @Body({ schema: openApiImportBody }) body: OpenApiImportBody,
    @HangUp() signal: AbortSignal,
  ): Promise<OpenApiImport> {
    return this.bus.ask(new ImportOpenApi(body, signal));
  }
}
