import { dataOf, KeelsonError } from '@keelson/sdk';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { Button } from '@/kit/button.tsx';
import { Select } from '@/kit/fields.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { resourceOf } from '@/resources/source.ts';
import { Answer } from './answer.tsx';
import { BacktestReport } from './backtest-report.tsx';

const DAY_MS = 86_400_000;

const PERIODS = [
  { id: '1d', days: 1, label: 'The last 24 hours' },
  { id: '7d', days: 7, label: 'The last 7 days' },
  { id: '30d', days: 30, label: 'The last 30 days' },
  { id: 'all', label: 'All recorded calls' },
];

/** A tenant runs one at a time, and the one that was just abandoned takes a moment to stop. */
const retry = (failures: number, error: Error): boolean =>
  failures < 2 && error instanceof KeelsonError && error.code === 'in_use';

/** It may read a million calls, so it starts only when asked, or `atOnce`. */
export function Backtest({ source, atOnce = false }: { source: string; atOnce?: boolean }): ReactNode {
  const [period, setPeriod] = useUrlState('since', '30d');
  const days = PERIODS.find(({ id }) => id === period)?.days;
  const query = useApiQuery(
    ['policy backtest', source, days, atOnce],
    ({ api }, signal) => {
      const since = days ? new Date(Date.now() - days * DAY_MS).toISOString() : undefined;
      return dataOf(api.POST('/v1/policy-backtests', { body: { policies: [resourceOf(source)], since }, signal }));
    },
    { enabled: atOnce, staleTime: 'static', gcTime: 0, retry },
  );
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Select aria-label="Period" value={days ? period : 'all'} onChange={({ target }) => setPeriod(target.value)}>
          {PERIODS.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </Select>
        {(!atOnce || query.error) && (
          <Button busy={query.isFetching} onClick={() => void query.refetch()}>
            Run the backtest
          </Button>
        )}
      </div>
      <Answer query={query}>{(report) => <BacktestReport {...report} />}</Answer>
    </>
  );
}
