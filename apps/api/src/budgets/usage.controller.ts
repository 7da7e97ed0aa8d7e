import { Readable } from 'node:stream';
import { pageOf, usageQuery, usageRow, type Page, type UsageQuery, type UsageRow } from '@keelson/contracts';
import type { Caller } from '@keelson/runtime';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { stringify } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import { Bus } from '../http/bus.ts';
import { Who } from '../http/request.ts';
import { Route } from '../http/route.ts';
import { ReadUsage } from './messages.ts';

const AMOUNTS = ['turns', 'inputTokens', 'outputTokens', 'usd', 'estimatedUsd'];
const ROWS_AT_A_TIME = 50_000;

/** Spreadsheets would run a user's id that looks like a formula, and misread a small amount with an exponent. */
const CSV = {
  escape_formulas: true,
  record_delimiter: 'windows',
  quoted_match: /[\r\n;]/,
  cast: { number: (value: number): string => value.toFixed(9).replace(/\.?0+$/, '') },
} as const;

@Controller('v1/usage')
@ApiTags('Budgets')
export class UsageController {
  constructor(private readonly bus: Bus) {}

  @Get()
  @Route({
    summary: 'Usage by day, agent, model, tool, end user or key; also as CSV',
    access: 'read',
    returns: pageOf(usageRow),
  })
  async readUsage(
    @Who() caller: Caller,
    @Query({ schema: usageQuery }) query: UsageQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Page<UsageRow> | Readable> {
    const format = query.format ?? (reply.request.headers.accept?.includes('text/csv') ? 'csv' : 'json');
    if (format === 'json') return this.bus.ask(new ReadUsage(caller, query));
    const all = { ...query, limit: ROWS_AT_A_TIME };
    const first = await this.bus.ask(new ReadUsage(caller, all));
    reply.headers({
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': 'attachment; filename="usage.csv"',
    });
    return Readable.from(this.#csv(caller, all, first), { objectMode: false });
  }

  async *#csv(caller: Caller, query: UsageQuery, first: Page<UsageRow>): AsyncGenerator<string> {
    const columns = [...query.groupBy, ...AMOUNTS];
    yield stringify(first.items, { ...CSV, columns, header: true });
    for (let cursor = first.nextCursor; cursor !== null;) {
      const page = await this.bus.ask(new ReadUsage(caller, { ...query, cursor }));
      yield stringify(page.items, { ...CSV, columns });
      cursor = page.nextCursor;
    }
  }
}
