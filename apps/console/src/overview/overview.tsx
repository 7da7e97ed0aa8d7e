'use client';

import { dataOf, type Keelson, type Schemas } from '@keelson/sdk';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApiQuery } from '@/api/queries.ts';
import { DAY_MS } from '@/budgets/days.ts';
import { Select } from '@/kit/fields.tsx';
import { Page, Section } from '@/kit/page.tsx';
import { Loaded } from '@/kit/states.tsx';
import { useUrlState } from '@/kit/url-state.ts';
import { FirstSteps } from './first-steps.tsx';
import { Outcomes } from './outcomes.tsx';
import { Queue } from './queue.tsx';
import { RecentSpend } from './recent-spend.tsx';
import { Waiting } from './waiting.tsx';

const USUAL = { id: '24h', label: 'Last 24 hours', days: 1 };
const PERIODS = [USUAL, { id: '7d', label: 'Last 7 days', days: 7 }, { id: '30d', label: 'Last 30 days', days: 30 }];

/** Null for a tenant that has never had a run. */
async function readOverview({ api, runs }: Keelson, days: number): Promise<Schemas['Overview'] | null> {
  const since = new Date(Date.now() - days * DAY_MS).toISOString();
  const overview = await dataOf(api.GET('/v1/overview', { params: { query: { since } } }));
  const quiet = !Object.values({ ...overview.outcomes, ...overview.underWay }).some(Boolean);
  return quiet && (await runs.list({ limit: 1 }).next()).done ? null : overview;
}

export function Overview(): ReactNode {
  const [chosen, choose] = useUrlState('period', USUAL.id);
  const period = PERIODS.find(({ id }) => id === chosen) ?? USUAL;
  const query = useApiQuery(['overview', period.id], (keelson) => readOverview(keelson, period.days), {
    live: true,
    placeholderData: keepPreviousData,
  });
  const picker = (
    <Select aria-label="Runs that started in the" value={period.id} onChange={({ target }) => choose(target.value)}>
      {PERIODS.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </Select>
  );
  const sections = (overview: Schemas['Overview']): ReactNode => (
    <>
      <Waiting waits={overview.waits} />
      <Section title="Outcomes" actions={picker}>
        <Outcomes {...overview} />
      </Section>
      <Queue {...overview} />
      <RecentSpend />
    </>
  );
  return (
    <Page title="Overview">
      <Loaded query={query}>{(overview) => (overview ? sections(overview) : <FirstSteps />)}</Loaded>
    </Page>
  );
}
