import type { Wait } from '@keelson/sdk';
import { jsonText, plainLine } from './escape.ts';
import { fields, type Columns } from './output.ts';
import { commandName } from './shell.ts';

export const WAIT_COLUMNS: Columns<Wait> = {
  ID: ({ id }) => id,
  KIND: ({ kind }) => kind,
  STATUS: ({ status }) => status,
  AGENT: ({ agent }) => agent,
  CALL: ({ tool, args }) => `${tool} ${jsonText(args)}`,
};

const decisionText = ({ decision, by, at, comment }: Wait['decisions'][number]): string =>
  `${decision} by ${by.name} at ${at}${comment ? `: ${comment}` : ''}`;

/** Nothing is cut off here, since a reviewer decides by it. */
export function describeWait(wait: Wait): string {
  const { id, kind, status, rule, reason, quorum, decisions, evidence, onBehalfOf } = wait;
  return fields([
    [kind === 'approval' ? 'Approval' : 'Wait', id],
    ['Status', status],
    ['Run', `${wait.runId} (${wait.agent})`],
    ['For', onBehalfOf && jsonText(onBehalfOf)],
    ['Tool', wait.tool],
    ['Arguments', jsonText(wait.args)],
    ['Rule', rule],
    ['Reason', reason],
    ['Quorum', quorum > 1 ? `${quorum} reviewers` : null],
    ['Deadline', status === 'pending' ? wait.expiresAt : null],
    ...evidence.map(({ outcome, result }): [string, string] => ['Evidence', `${outcome}: ${result}`]),
    ...decisions.map((decision): [string, string] => ['Decision', decisionText(decision)]),
  ]);
}

/** What a run waits for, and the commands that settle it. */
export function waitAdvice({ id, kind, tool, args, reason }: Wait): string {
  const keelson = commandName();
  const call = `${tool} ${jsonText(args)}`;
  const lines =
    kind === 'approval'
      ? [
          `Waiting for approval: ${reason}`,
          `  ${call}`,
          `  Approve: ${keelson} approvals approve ${id} --follow`,
          `  Deny:    ${keelson} approvals deny ${id} --follow`,
        ]
      : [
          `Waiting to be told whether this call took effect: ${reason}`,
          `  ${call}`,
          `  Settle: ${keelson} waits resolve ${id} happened|did_not_happen|send_again --follow`,
        ];
  return lines.map(plainLine).join('\n');
}
