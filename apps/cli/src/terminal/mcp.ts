import type { Schemas } from '@keelson/sdk';
import { diffLines } from 'diff';
import { jsonText, plainLine } from './escape.ts';
import { fields, table } from './output.ts';

type Change = Schemas['McpChange'];

const traits = ({ effect, labels }: NonNullable<Change['becomes']>): string => [effect, ...labels].join(', ');

function differenceOf({ before, after }: Change): string[] {
  const [old = '', now = ''] = [before, after].map((side) => (side ? `${jsonText(side, 2)}\n` : ''));
  return diffLines(old, now).flatMap(({ added, removed, value }) =>
    value
      .trimEnd()
      .split('\n')
      .map((line) => `${added ? '+' : removed ? '-' : ' '} ${line}`),
  );
}

function describeChange(change: Change): string {
  const { id, tool, becomes, fault } = change;
  const outcome = becomes ? `It becomes ${becomes.name} (${traits(becomes)}).` : 'Its tool is deleted.';
  const heading = [`Change ${id}: ${tool} was ${change.change}.`, fault ? `It cannot be taken: ${fault}` : outcome];
  return [plainLine(heading.join(' ')), ...differenceOf(change)].join('\n');
}

export function describeStatus(status: Schemas['McpStatus']): string {
  const { software, protocolVersion, checkedAt, error, tools, notTaken, changes } = status;
  const facts = fields([
    ['Server', software],
    ['Revision', protocolVersion],
    ['Checked', checkedAt ?? 'never'],
    ['Failed', error],
    ['Not taken', notTaken.join(', ')],
  ]);
  const pinned = table([['TOOL', 'ON THE SERVER', 'IS'], ...tools.map((tool) => [tool.name, tool.tool, traits(tool)])]);
  return [facts, ...(tools.length > 0 ? [pinned] : []), ...changes.map(describeChange)].join('\n\n');
}
