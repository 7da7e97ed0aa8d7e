import type { Aftermath } from './chaos.ts';
import { endOf, eventsOf } from './evidence.ts';

const EXAMPLES = 3;
const LONGEST_EXAMPLE = 400;

function tally(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names.toSorted()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [`${names.length}`, ...[...counts].map(([name, count]) => `${`${count}`.padStart(10)}  ${name}`)].join('\n');
}

/** What happened, which shows whether the faults hit any work. */
export function describeAftermath({ evidence: { runs, ledger, acknowledged }, struck }: Aftermath): string {
  const all = { events: runs.flatMap(({ events }) => events) };
  const figures = {
    Faults: tally(struck),
    Runs: tally(runs.map((run) => endOf(run)?.status ?? 'not ended')),
    Events: all.events.length,
    'Calls that arrived': tally([...ledger.values()].flat().map(({ tool }) => tool)),
    'Answers acknowledged': tally([...acknowledged.answers.values()]),
    'Model requests that failed': tally(eventsOf(all, 'model.failed').map(({ data }) => data.code)),
    'Late results of replaced workers': eventsOf(all, 'tool.late_result').length,
  };
  return Object.entries(figures)
    .map(([name, figure]) => `${name}: ${figure}`)
    .join('\n');
}

export function describeViolations(violations: Record<string, string[]>): string {
  const lines = Object.entries(violations).flatMap(([property, found]) => [
    found.length === 0 ? `ok      ${property}` : `FAILED  ${property}: ${found.length}`,
    ...found.slice(0, EXAMPLES).map((example) => `          ${example.slice(0, LONGEST_EXAMPLE)}`),
  ]);
  return lines.join('\n');
}
