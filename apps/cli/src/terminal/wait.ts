import type { Wait } from '@keelson/sdk';
import { jsonText, plainLine } from './escape.ts';
import { fields, type Columns } from './output.ts';
import { commandName } from './shell.ts';

const subjectOf = ({ tool, args, question, reason }: Wait): string =>
  question?.text ?? (tool === null ? reason : `${tool} ${jsonText(args)}`);

export const WAIT_COLUMNS: Columns<Wait> = {
  ID: ({ id }) => id,
  KIND: ({ kind }) => kind,
  STATUS: ({ status }) => status,
  AGENT: ({ agent }) => agent,
  CALL: subjectOf,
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
    ['Arguments', wait.args && jsonText(wait.args)],
    ['Edited', wait.edit && `by ${wait.edit.by.name}, from ${jsonText(wait.edit.proposedArgs)}`],
    ...(wait.items ?? []).map(({ index, value }): [string, string] => [`Item ${index}`, jsonText(value)]),
    ['Preview', wait.preview && `${wait.preview.outcome}: ${wait.preview.result}`],
    ['Difference', wait.difference && jsonText(wait.difference)],
    ['Fingerprint', kind === 'approval' ? wait.fingerprint : null],
    ['Claimed', wait.claim && `by ${wait.claim.by.name} until ${wait.claim.until}`],
    ['Rule', rule],
    ['Reason', reason],
    ['Quorum', quorum > 1 ? `${quorum} reviewers` : null],
    ['Deadline', status === 'pending' ? wait.expiresAt : null],
    ...evidence.map(({ outcome, result }): [string, string] => ['Evidence', `${outcome}: ${result}`]),
    ...decisions.map((decision): [string, string] => ['Decision', decisionText(decision)]),
  ]);
}

function adviceOf(wait: Wait, keelson: string): string[] {
  const { id, reason } = wait;
  switch (wait.kind) {
    case 'approval':
      return [
        `Waiting for approval: ${reason}`,
        `  ${subjectOf(wait)}`,
        `  Approve: ${keelson} approvals approve ${id} --follow`,
        `  Deny:    ${keelson} approvals deny ${id} --follow`,
      ];
    case 'question':
      return [`${reason}:`, `  ${subjectOf(wait)}`, `  Answer: ${keelson} waits answer ${id} TEXT --follow`];
    case 'kill_switch':
      return [reason, `  Lift: ${keelson} kill-switches lift ${wait.killSwitchId}`];
    case 'job':
    case 'runner':
    case 'authorization':
      return [`Waiting: ${reason}`, `  ${subjectOf(wait)}`];
    case 'tool_change':
      return [`Waiting: ${reason}`, `  ${subjectOf(wait)}`, `  Review: ${keelson} mcp show ${wait.subject}`];
    case 'unknown_outcome':
      return [
        `Waiting to be told whether this call took effect: ${reason}`,
        `  ${subjectOf(wait)}`,
        `  Settle: ${keelson} waits resolve ${id} happened|did_not_happen|send_again --follow`,
      ];
  }
}

/** What a run waits for, and the commands that settle it. */
export const waitAdvice = (wait: Wait): string => adviceOf(wait, commandName()).map(plainLine).join('\n');
