import type { Schemas } from '@keelson/sdk';
import { jsonText, plainLine } from './escape.ts';
import { issueLine, type PlacedIssue } from './issue.ts';
import { fields } from './output.ts';

type Report = Schemas['PolicyTestReport'];
type PlacedTest = Report['tests'][number] & Pick<PlacedIssue, 'file' | 'line'>;

export function describeTests({ tests, passed, failed }: Omit<Report, 'tests'> & { tests: PlacedTest[] }): string {
  const lines = tests.map(
    ({ file, line, policy, name, message = '', passed: ok }) =>
      `${ok ? 'ok  ' : 'FAIL'}  ${issueLine({ file, line, resource: `Policy/${policy}`, path: name, message })}`,
  );
  return [...lines, `${passed} passed, ${failed} failed`].join('\n');
}

const describeRules = (rules: Schemas['Verdict']['rules']): string =>
  rules.map(({ policy, id }) => (policy ? `${policy}/${id}` : id)).join(', ');

const describeItems = ({ allow, approve, block }: Schemas['Backtest']['items']['to']): string =>
  `${allow} allow, ${approve} approve, ${block} block`;

export function describeTrial({ verdict, agent, args }: Schemas['PolicyTrial']): string {
  return fields([
    ['Verdict', verdict.ruling],
    ['Rules', describeRules(verdict.rules)],
    ['Reason', verdict.reason],
    ['Items', verdict.items && describeItems(verdict.items)],
    ['Shadow', verdict.shadow && describeRules(verdict.shadow)],
    ['Totals', verdict.totals && jsonText(verdict.totals)],
    ['Agent', agent],
    ['Arguments', jsonText(args)],
  ]);
}

function section(heading: string, examples: Schemas['BacktestExample'][]): string {
  const lines = examples.map(
    ({ runId, callId, tool, args, after }) =>
      `  ${runId} ${callId}  ${tool} ${plainLine(args ? jsonText(args).slice(0, 100) : '…')}  by ${describeRules(after.rules)}`,
  );
  return [heading, ...lines].join('\n');
}

export function describeBacktest({ calls, changed, changes, items, shadow }: Schemas['Backtest']): string {
  const batches = `Items of ${items.count} batches: ${describeItems(items.from)} → ${describeItems(items.to)}`;
  return [
    `${changed} of ${calls} calls would be judged differently.`,
    ...changes.map(({ from, to, count, examples }) => section(`${from} → ${to}: ${count}`, examples)),
    ...(items.count > 0 ? [section(batches, items.examples)] : []),
    ...shadow.map(({ policy, rule, ruling, matched, count, examples }) =>
      section(`The shadow rule ${policy}/${rule} matches ${matched}, and would turn ${count} to ${ruling}`, examples),
    ),
  ].join('\n\n');
}
