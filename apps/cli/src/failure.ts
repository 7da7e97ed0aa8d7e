import { KeelsonError, type Run } from '@keelson/sdk';
import { CommanderError } from 'commander';
import { jsonText, plainLine, plainText } from './terminal/escape.ts';
import { issueLine } from './terminal/issue.ts';

const EXIT = { error: 1, usage: 2, unreachable: 3 };

export const RUN_EXIT: Record<Run['status'], number> = {
  queued: 0,
  running: 0,
  completed: 0,
  waiting: 10,
  refused: 11,
  exhausted: 12,
  failed: 13,
  cancelled: 14,
};

export const EXIT_CODES_HELP = `
Exit codes: 0 done, 1 error, 2 wrong usage, 3 no server.
Of a run that was followed: 10 waiting, 11 refused, 12 exhausted, 13 failed, 14 cancelled.`;

/** A mistake in the command line or the settings that the parser of arguments cannot see. */
export class UsageError extends Error {}

function exitCodeOf(error: unknown): number {
  if (error instanceof UsageError) return EXIT.usage;
  const isAway = error instanceof KeelsonError && ['unreachable', 'unavailable'].includes(error.code);
  return isAway ? EXIT.unreachable : EXIT.error;
}

function linesOf(error: Error): string[] {
  if (!(error instanceof KeelsonError)) return [plainText(error.message)];
  return error.issues.length > 0 ? error.issues.map(issueLine) : [plainLine(error.message)];
}

/** Says what went wrong, and gives the exit code. */
export function reportFailure(thrown: unknown, json: boolean): number {
  if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? 0 : EXIT.usage;
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  if (json) {
    const { code = 'error', issues = [] } = error instanceof KeelsonError ? error : {};
    console.error(jsonText({ code, detail: error.message, issues }));
  } else for (const line of linesOf(error)) console.error(`error: ${line}`);
  if (process.env.KEELSON_LOG_LEVEL === 'debug') console.error(error);
  return exitCodeOf(error);
}
