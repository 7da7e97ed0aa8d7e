import type { Wait } from '@keelson/sdk';
import { formatWord } from '@/kit/format.ts';

export const KINDS: Record<Wait['kind'], string> = {
  approval: 'Approval',
  question: 'Question',
  unknown_outcome: 'Unknown outcome',
  kill_switch: 'Kill switch',
  job: 'Job',
  runner: 'Runner',
  authorization: 'Authorization',
  tool_change: 'Changed tool',
};

export const DECISIONS: Record<Wait['decisions'][number]['decision'], string> = {
  approve: 'approved',
  deny: 'denied',
  answered: 'answered',
  happened: 'found that it happened',
  did_not_happen: 'found that it did not happen',
  send_again: 'had it sent again',
};

/** `orderId` and `order_id` are both "Order id". */
export const inWords = (name: string): string =>
  formatWord(name.replaceAll(/(?<=[a-z\d])[A-Z](?![A-Z])/g, (letter) => ` ${letter.toLowerCase()}`));

export const titleOf = ({ question, tool, kind }: Wait): string =>
  question ? 'Question from the agent' : inWords(tool ?? KINDS[kind]);

export function userOf({ onBehalfOf }: Wait): string | undefined {
  return [onBehalfOf?.name, onBehalfOf?.id].find((value) => typeof value === 'string');
}

/** How a wait ended, and by whose hand. */
export function endingOf({ status, kind, decisions }: Wait): string {
  if (status === 'expired') return kind === 'approval' ? 'expired, and so denied' : 'expired without an answer';
  if (status === 'withdrawn') return 'withdrawn';
  const verb = status === 'resolved' ? (kind === 'question' ? 'answered' : 'settled') : status;
  const last = decisions.at(-1);
  return last ? `${verb} by ${last.by.name}` : verb;
}
