import type { Measurement } from './measure.ts';
import type { Conditions } from './options.ts';
import type { Scenario } from './scenarios.ts';
import { percentile } from './statistics.ts';

export interface Result extends Measurement {
  contestant: string;
  round: number;
}

const HEADINGS = {
  turnsPerSecond: 'turns/s',
  turnP50Ms: 'turn p50 ms',
  turnP99Ms: 'turn p99 ms',
  turnMeanMs: 'turn mean ms',
  cpuMsPerTurn: 'CPU ms/turn',
  bytesPerTurn: 'bytes/turn',
  wallSeconds: 'wall s',
  cpuSeconds: 'CPU s',
  noisePercent: 'noise %',
} as const;

type Metric = keyof typeof HEADINGS;
type Rounds = [contestant: string, results: Result[]];

const METRICS = Object.keys(HEADINGS) as Metric[];
const COMPARED: Metric[] = ['turnsPerSecond', 'turnP50Ms', 'turnP99Ms', 'turnMeanMs', 'cpuMsPerTurn', 'bytesPerTurn'];

const isKeelson = ([contestant]: Rounds): boolean => /^keelson(-|$)/.test(contestant);

function median(results: Result[], metric: Metric): number {
  const values = results.flatMap((result) => result[metric] ?? []);
  return percentile(values, 50) ?? Number.NaN;
}

const formatNumber = (value: number): string => value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : 2);

/** A peer may have stored nothing, or shrunk by compacting, and then there is no ratio. */
const formatRatio = (ours: number, theirs: number): string => (theirs > 0 ? `${formatNumber(ours / theirs)}x` : '-');

function formatTable(corner: string, metrics: Metric[], rows: string[][]): string {
  const header = [corner, ...metrics.map((metric) => HEADINGS[metric])];
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0] ?? 0) : cell.padStart(widths[column] ?? 0);
  const rule = widths.map((width) => '-'.repeat(width));
  return [header, rule, ...rows].map((row) => `| ${row.map(pad).join(' | ')} |`).join('\n');
}

function formatFigures(contestants: Rounds[]): string {
  const rows = contestants.map(([name, results]) => [
    name,
    ...METRICS.map((metric) => formatNumber(median(results, metric))),
  ]);
  return formatTable('contestant', METRICS, rows);
}

function formatRatios(contestants: Rounds[]): string[] {
  const peers = contestants.filter((rounds) => !isKeelson(rounds));
  const rows = contestants
    .filter(isKeelson)
    .flatMap(([variant, ours]) =>
      peers.map(([peer, theirs]) => [
        `${variant} / ${peer}`,
        ...COMPARED.map((metric) => formatRatio(median(ours, metric), median(theirs, metric))),
      ]),
    );
  return rows.length > 0 ? [formatTable('ratio', COMPARED, rows)] : [];
}

function formatTitle({ scenario, runs, turns, concurrency }: Scenario, conditions: Conditions): string {
  const parts = [`${scenario}: ${runs} runs x ${turns} turns`, `${concurrency} at a time`];
  if (conditions.modelLatencyMs > 0) parts.push(`model latency ${conditions.modelLatencyMs} ms`);
  if (conditions.syncDelayMs > 0) parts.push(`${conditions.syncDelayMs} ms added to each sync`);
  if (!conditions.warmUp) parts.push('no warm-up');
  return parts.join(', ');
}

/** Markdown, with medians over the rounds. */
export function formatReport(results: Result[], conditions: Conditions): string {
  const sections = conditions.scenarios.flatMap((scenario) => {
    const measured = results.filter((result) => result.scenario === scenario.scenario);
    if (measured.length === 0) return [];
    const contestants = [...Map.groupBy(measured, (result) => result.contestant)];
    return [formatTitle(scenario, conditions), formatFigures(contestants), ...formatRatios(contestants)];
  });
  return sections.join('\n\n');
}
