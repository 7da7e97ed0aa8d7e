import {
  acceptChangesBody,
  applyResult,
  mcpStatus,
  name as nameSchema,
  type AcceptChangesBody,
  type ApplyResult,
  type McpStatus,
} from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { AcceptChanges, ReadMcpStatus } from './messages.ts';

@Controller('v1/mcp-servers/:name')
@ApiTags('Resources')
export class McpServersController {
  constructor(private readonly bus: Bus) {}

  @Get('status')
  @Route({ summary: "Read an MCP server's last check, tools and held changes", access: 'read', returns: mcpStatus })
  readMcpStatus(@Who() caller: Caller, @Param('name', { schema: nameSchema }) name: string): Promise<McpStatus> {
    return this.bus.ask(new ReadMcpStatus(caller, name));
  }

  @Post('accept')
  @Route({ summary: 'Accept held changes to its tools, all or none', access: 'administer', returns: applyResult })
  acceptMcpChanges(
    @Who() caller: Caller,
    @Param('name', { schema: nameSchema }) name: string,
    @Body({ schema: acceptChangesBody }) body: AcceptChangesBody,
  ): Promise<ApplyResult> {
    return this.bus.send(new AcceptChanges(caller, name, body));
  }
}
