/// <reference lib="es2024.collection" />
import { paginate, type Filter, type Schemas } from '@keelson/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { collect, useApiQuery } from '@/api/queries.ts';

export type Usage = Schemas['Usage'];
export type UsageFilter = Filter<'readUsage'>;

export const DIMENSIONS = ['agent', 'model', 'user'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** Who bears the charges that have no value in a dimension. */
export const UNNAMED: Record<Dimension, string> = { agent: 'No agent', model: 'Tools with a price', user: 'No user' };

const PAGE_SIZE = 10_000;
/** Summing a period is too much work to repeat whenever a run changes. */
const REFRESH_MS = 30_000;

export const useUsage = (filter: UsageFilter): UseQueryResult<Usage[]> =>
  useApiQuery(
    ['usage', filter],
    ({ api }, signal) =>
      collect(
        paginate((cursor) =>
          api.GET('/v1/usage', { params: { query: { ...filter, limit: PAGE_SIZE, cursor } }, signal }),
        ),
      ),
    { refetchInterval: REFRESH_MS },
  );

export interface Total {
  usd: number;
  estimatedUsd: number;
  tokens: number;
  turns: number;
}

export function totalOf(rows: Usage[]): Total {
  const sum = (amountOf: (row: Usage) => number): number => rows.reduce((total, row) => total + amountOf(row), 0);
  return {
    usd: sum(({ usd }) => usd),
    estimatedUsd: sum(({ estimatedUsd }) => estimatedUsd),
    tokens: sum(({ inputTokens, outputTokens }) => inputTokens + outputTokens),
    turns: sum(({ turns }) => turns),
  };
}

export interface Spender extends Total {
  name: string | null;
  rows: Usage[];
}

/** The dearest first. */
export const spendersOf = (usage: Usage[], by: Dimension): Spender[] =>
  [...Map.groupBy(usage, (row) => row[by] ?? null)]
    .map(([name, rows]) => ({ name, rows, ...totalOf(rows) }))
    .toSorted((one, other) => other.usd - one.usd || other.tokens - one.tokens);
