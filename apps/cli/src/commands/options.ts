import { parseJson, type Schemas } from '@keelson/sdk';
import { InvalidArgumentError, Option, type Command } from 'commander';

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number${range}.`);
  };
}

export function amount(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a number such as 2.5.');
}

export function jsonValue(text: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    throw new InvalidArgumentError(`Expected JSON: ${(error as Error).message}.`);
  }
}

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function pairs(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Expected KEY=VALUE.');
  return { ...earlier, [text.slice(0, at)]: text.slice(at + 1) };
}

/** A command that calls the API. */
export function clientCommand(parent: Command, usage: string, description: string): Command {
  return parent.command(usage).description(description).option('--json', 'print JSON');
}

export function listCommand(parent: Command, description: string): Command {
  return clientCommand(parent, 'list', description).option(
    '--limit <count>',
    'show at most this many',
    wholeNumber(1),
    50,
  );
}

/** A command that sets a run going, and shows it until it waits or ends. */
export function watchingCommand(parent: Command, usage: string, description: string): Command {
  return clientCommand(parent, usage, description)
    .option('--follow', 'stay while the run waits, until it ends')
    .addOption(new Option('--detach', "print the run's id and leave at once").conflicts('follow'));
}

export function settlingCommand(parent: Command, usage: string, description: string): Command {
  return clientCommand(parent, usage, description)
    .option('--comment <text>', 'why, for the log')
    .option('--follow', 'then show the run until it ends');
}

export interface LimitOptions {
  maxTurns?: number;
  maxToolCalls?: number;
  maxTokens?: number;
  maxSeconds?: number;
  maxUsd?: number;
}

export function withLimits(command: Command): Command {
  return command
    .option('--max-turns <count>', 'the limit on model turns', wholeNumber(0))
    .option('--max-tool-calls <count>', 'the limit on tool calls', wholeNumber(0))
    .option('--max-tokens <count>', 'the limit on tokens', wholeNumber(0))
    .option('--max-seconds <seconds>', 'the limit on working time', amount)
    .option('--max-usd <dollars>', 'the limit on money', amount);
}

export function limitsOf({ maxTurns, maxToolCalls, maxTokens, maxSeconds, maxUsd }: LimitOptions): Schemas['Limits'] {
  return { turns: maxTurns, toolCalls: maxToolCalls, tokens: maxTokens, seconds: maxSeconds, usd: maxUsd };
}
