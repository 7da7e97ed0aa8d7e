import type { RunnerEvent, Schemas } from '@keelson/sdk';
import { jsonText, plainLine } from './escape.ts';
import { fields, note, table, type Format } from './output.ts';
import { commandName } from './shell.ts';

type Runner = Schemas['Runner'];

const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Nothing is cut off here, since an admin accepts by it. */
export function describeRunner({ id, name, key, connected, seenAt, tools }: Runner): string {
  const facts = fields([
    ['Runner', `${name} (${id})`],
    ['Key', key.name],
    ['Status', connected ? 'connected' : `silent since ${seenAt}`],
  ]);
  const rows = tools.flatMap(({ name: tool, status, difference }) => [
    [tool, status],
    ...(status === 'changed' ? [['', `- ${jsonText(difference?.before)}`]] : []),
    ...(difference ? [['', `+ ${jsonText(difference.after)}`]] : []),
  ]);
  return `${facts}\n\n${table(rows)}`;
}

function registration({ id, name, tools }: Runner): string[] {
  const pending = tools.filter(({ status }) => status !== 'served');
  const serving = `Connected as ${name}, serving ${tools.length - pending.length} of ${tools.length} tools.`;
  if (pending.length === 0) return [serving];
  return [
    serving,
    `These get no calls until they are accepted: ${pending.map((tool) => `${tool.name} (${tool.status})`).join(', ')}`,
    `  Review: ${commandName()} runners show ${id}`,
    `  Accept: ${commandName()} runners accept ${id}`,
  ];
}

function linesOf(event: RunnerEvent): string[] {
  switch (event.type) {
    case 'registered':
      return registration(event.runner);
    case 'disconnected':
      return [`Reconnecting: ${reasonOf(event.error)}`];
    case 'reconnected':
      return ['Connected again.'];
    case 'tools_refused':
      return [`Going on without some tools: ${event.error.message}`];
    case 'answered':
      return [
        `${event.call.tool}: ${event.result.outcome ?? 'ok'} in ${event.durationMs} ms (run ${event.call.runId})`,
      ];
    case 'undelivered':
      return [
        `${event.call.tool}: its result (${event.result.outcome ?? 'ok'}) for ${event.call.id} was lost: ${reasonOf(event.error)}`,
      ];
  }
}

/** Arguments, results and credentials stay out of the runner's own log. */
function recordOf(event: RunnerEvent): object {
  if (!('call' in event)) return { ...event, error: 'error' in event ? reasonOf(event.error) : undefined };
  const { type, call, result } = event;
  const more = event.type === 'answered' ? { durationMs: event.durationMs } : { error: reasonOf(event.error) };
  return { type, id: call.id, runId: call.runId, tool: call.tool, outcome: result.outcome ?? 'ok', ...more };
}

export function logRunnerEvent({ json }: Format, event: RunnerEvent): void {
  if (json) console.log(jsonText(recordOf(event)));
  else note(linesOf(event).map(plainLine).join('\n'));
}
