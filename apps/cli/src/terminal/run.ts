import type { Run } from '@keelson/sdk';
import { jsonText, plainLine, plainText } from './escape.ts';
import { fields, type Columns } from './output.ts';
import { commandName } from './shell.ts';
import { waitAdvice } from './wait.ts';

const dollars = (usd: number): string => `$${usd.toFixed(4)}`;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function usageText({ turns, toolCalls, inputTokens, outputTokens, usd }: Run['usage']): string {
  const tokens = inputTokens + outputTokens;
  return [counted(turns, 'turn'), counted(toolCalls, 'call'), counted(tokens, 'token'), dollars(usd)].join(', ');
}

export const RUN_COLUMNS: Columns<Run> = {
  ID: ({ id }) => id,
  AGENT: ({ agent }) => agent,
  STATUS: ({ status }) => status,
  TURNS: ({ usage }) => String(usage.turns),
  COST: ({ usage }) => dollars(usage.usd),
  STARTED: ({ createdAt }) => createdAt,
};

/** The commands that move the run on, if it needs any. */
function adviceOn({ id, status, cause, waitingOn }: Run): string[] {
  if (status !== 'exhausted') return waitingOn.map(waitAdvice);
  const resume = `${commandName()} runs resume ${id}`;
  if (!cause?.limit) return [plainLine(`Once the budget has room: ${resume}`)];
  return [plainLine(`To go on with a higher limit: ${resume} --max-${cause.limit.replace('Calls', '-calls')} N`)];
}

export function describeRun(run: Run): string {
  const { output, onBehalfOf, metadata } = run;
  const facts = fields([
    ['Run', run.id],
    ['Agent', `${run.agent}, version ${run.agentVersion}`],
    ['Status', run.status],
    ['Reason', run.reason],
    ['For', onBehalfOf && jsonText(onBehalfOf)],
    ['Metadata', Object.keys(metadata).length > 0 ? jsonText(metadata) : null],
    ['Started', run.createdAt],
    ['Usage', usageText(run.usage)],
    ...run.effects.map(({ tool, state }): [string, string] => ['Effect', `${tool}: ${state}`]),
  ]);
  const answer = output === null ? [] : [typeof output === 'string' ? plainText(output) : jsonText(output, 2)];
  return [facts, ...answer, ...adviceOn(run)].join('\n\n');
}

/** The last words on a run that was followed. */
export function summariseRun(run: Run): string {
  const { id, status, reason, usage } = run;
  const state = `Run ${id}: ${status} (${usageText(usage)})${reason ? `. ${reason}` : ''}`;
  return [plainLine(state), ...adviceOn(run)].join('\n');
}
