import { connectionTest, name as nameSchema, type ConnectionTest } from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Bus } from '../http/bus.ts';
import { HangUp } from '../http/hang-ups.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { TestConnection } from './messages.ts';

@Controller('v1')
@ApiTags('Resources')
export class ConnectionsController {
  constructor(private readonly bus: Bus) {}

  @Post('models/:name/connection-test')
  @Route({ summary: 'Send a model one tiny request, unmetered', access: 'configure', returns: connectionTest })
  testModelConnection(
    @Who() caller: Caller,
    @Param('name', { schema: nameSchema }) name: string,
    @HangUp() signal: AbortSignal,
  ): Promise<ConnectionTest> {
    return this.bus.send(new TestConnection(caller, 'Model', name, signal));
  }

  @Post('tools/:name/connection-test')
  @Route({ summary: "See if a tool's origin answers, without a call", access: 'configure', returns: connectionTest })
  testToolConnection(
    @Who() caller: Caller,
    @Param('name', { schema: nameSchema }) name: string,
    @HangUp() signal: AbortSignal,
  ): Promise<ConnectionTest> {
    return this.bus.send(new TestConnection(caller, 'Tool', name, signal));
  }

  @Post('mcp-servers/:name/connection-test')
  @Route({ summary: "List an MCP server's tools, and note what changed", access: 'configure', returns: connectionTest })
  testMcpServerConnection(
    @Who() caller: Caller,
    @Param('name', { schema: nameSchema }) name: string,
    @HangUp() signal: AbortSignal,
  ): Promise<ConnectionTest> {
    return this.bus.send(new TestConnection(caller, 'McpServer', name, signal));
  }
}
