import {
  parseJson,
  Problem,
  toUsd,
  type Page,
  type UsageDimension,
  type UsageQuery,
  type UsageRow,
} from '@keelson/contracts';
import { Prisma } from '@keelson/store';
import { z } from 'zod';
import type { Caller } from '../access/caller.ts';
import { pageOf } from '../pages.ts';
import { quoted } from '../runs/filters.ts';
import type { Runtime } from '../runtime.ts';

type Amount = 'turns' | 'tokens' | 'output_tokens' | 'nanos' | 'estimated_nanos' | 'held_tokens' | 'held_nanos';

/** `place` holds the value of each dimension, as it is stored. */
export type UsageSum = Record<Amount, number> & { place: string[] };

export type UsageSelection = Pick<
  UsageQuery,
  'groupBy' | 'from' | 'to' | 'agent' | 'model' | 'user' | 'cursor' | 'limit'
>;

const COLUMNS: Record<UsageDimension, string> = {
  day: `to_char(day, 'YYYY-MM-DD')`,
  agent: 'agent',
  model: 'model',
  tool: 'tool',
  user: 'end_user',
  key: 'key_id',
};

const AMOUNTS: readonly Amount[] = [
  'turns',
  'tokens',
  'output_tokens',
  'nanos',
  'estimated_nanos',
  'held_tokens',
  'held_nanos',
];
const SUMS = Prisma.raw(AMOUNTS.map((amount) => `sum(${amount})::double precision AS ${amount}`).join(', '));

const storedPlace = z.array(z.string().regex(/^[^\0]*$/));

function placeOf(cursor: string): string[] {
  try {
    return storedPlace.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new Problem('invalid_request', 'cursor: Not the nextCursor of a page of this list');
  }
}

function conditionsOf({ from, to, agent, model, user }: UsageSelection): Prisma.Sql[] {
  return [
    from && Prisma.sql`day >= ${from}::date`,
    to && Prisma.sql`day <= ${to}::date`,
    agent && Prisma.sql`agent = ${agent}`,
    model && Prisma.sql`model = ${model}`,
    user && Prisma.sql`end_user = ${quoted(user)}`,
  ].flatMap((condition) => condition || []);
}

export async function sumUsage(
  { database }: Runtime,
  tenantId: string,
  selection: UsageSelection,
): Promise<Page<UsageSum>> {
  const { groupBy, cursor, limit } = selection;
  const place = Prisma.raw(
    `ARRAY[${groupBy.map((dimension) => `${COLUMNS[dimension]} COLLATE "C"`).join(', ')}]::text[]`,
  );
  const conditions = [Prisma.sql`tenant_id = ${tenantId}::uuid`, ...conditionsOf(selection)];
  if (cursor !== undefined) conditions.push(Prisma.sql`${place} > ${placeOf(cursor)}::text[]`);
  const rows = await database.inTenant(
    tenantId,
    (tables) => tables.$queryRaw<UsageSum[]>`
      SELECT ${place} AS place, ${SUMS} FROM usage WHERE ${Prisma.join(conditions, ' AND ')}
      GROUP BY 1 ORDER BY 1 LIMIT ${limit + 1}`,
  );
  return pageOf(rows, limit, (row) => Buffer.from(JSON.stringify(row.place)).toString('base64url'));
}

export function shownValue(dimension: string, stored: string | undefined): string | null {
  if (!stored) return null;
  return dimension === 'user' ? (parseJson(stored) as string) : stored;
}

/** Sums of the charges in the log, in the order of the dimensions. */
export async function readUsage(
  runtime: Runtime,
  { tenantId }: Caller,
  query: UsageSelection,
): Promise<Page<UsageRow>> {
  const page = await sumUsage(runtime, tenantId, query);
  const items = page.items.map((sum) => ({
    ...Object.fromEntries(
      query.groupBy.map((dimension, index) => [dimension, shownValue(dimension, sum.place[index])]),
    ),
    turns: sum.turns,
    inputTokens: sum.tokens - sum.output_tokens,
    outputTokens: sum.output_tokens,
    usd: toUsd(sum.nanos),
    estimatedUsd: toUsd(sum.estimated_nanos),
  }));
  return { ...page, items };
}
