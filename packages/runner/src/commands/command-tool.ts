import { isUtf8 } from 'node:buffer';
import type { ChildProcessWithoutNullStreams as Child } from 'node:child_process';
import { messageOf } from '@keelson/contracts';
import { ToolError, type CallContext, type CallResult, type RunnerTool, type ToolFields } from '@keelson/sdk';
import type { CommandSpec } from '../runner-file.ts';
import { launch, workplaceOf, type Workplace } from '../workplace.ts';
import { confine } from './confine.ts';
import { exitOf, type Exit } from './execute.ts';
import { withFiles } from './given-files.ts';
import type { Output } from './output.ts';
import { fill, textOf, valueOf, wordsOf } from './template.ts';

type Program = Pick<CommandSpec, 'okCodes' | 'refusalCodes' | 'files'>;

const SAMPLE_BYTES = 4096;

/** What is not plain UTF-8 goes as bytes, and the server finds out whether it is text or a file. */
function resultOf({ bytes, omittedBytes }: Output): CallResult {
  if (omittedBytes === 0) {
    const isPlain = isUtf8(bytes) && !bytes.includes(0);
    return isPlain ? { result: bytes.toString() } : { attachments: [{ base64: bytes.toString('base64') }] };
  }
  if (!bytes.subarray(0, SAMPLE_BYTES).includes(0)) return { result: bytes.toString(), omittedBytes };
  return { result: `The program wrote binary output of over ${bytes.length} bytes, too much to keep.` };
}

/** A program that fails may have done half of its work, unless its exit code is declared to mean that it did none. */
function resultOfExit({ okCodes, refusalCodes }: Program, call: CallContext, exit: Exit): CallResult {
  const { code, signal, stdout, stderr, wasCut } = exit;
  // What a program exits with when it is told to stop says nothing of its work.
  if (!wasCut) call.signal.throwIfAborted();
  if (wasCut || okCodes.includes(code ?? -1)) return { outcome: 'ok', ...resultOf(stdout) };
  const ending = code === null ? `The program was ended by ${signal}.` : `The program exited with the code ${code}.`;
  return {
    outcome: call.effect === 'read' || refusalCodes.includes(code ?? -1) ? 'error' : 'unknown',
    result: [ending, stderr, stdout.bytes.toString().trim()].filter(Boolean).join('\n'),
    omittedBytes: stdout.omittedBytes,
  };
}

async function start(spec: CommandSpec, workplace: Workplace, args: CallContext['args']): Promise<Child> {
  for (const name of spec.paths)
    for (const path of [valueOf(args, name) ?? []].flat()) await confine(workplace.folder, name, textOf(path));
  const child = await launch(wordsOf(spec, args), workplace);
  child.stdin.end(fill(spec.stdin ?? '', args));
  return child;
}

const notStarted = (error: unknown): CallResult => ({
  outcome: 'error',
  result: error instanceof ToolError ? error.message : `The program could not be started: ${messageOf(error)}`,
});

/** Fetches the call's files, has `begin` start the program with their paths, and says how it ended. */
export function runProgram(
  program: Program,
  workplace: Workplace,
  call: CallContext,
  begin: (args: CallContext['args']) => Promise<Child>,
): Promise<CallResult> {
  const finish = async (child: Child): Promise<CallResult> =>
    resultOfExit(program, call, await exitOf(child, call, workplace.hidden));
  return withFiles(program.files, call, (fetched) => fetched.then(begin).then(finish, notStarted));
}

/** `base` is the folder that the tool's own is relative to. */
export async function commandTool(spec: CommandSpec, base: string): Promise<RunnerTool> {
  const { name, command, stdin, paths, files, okCodes, refusalCodes, folder, env, secrets, ...definition } = spec;
  const workplace = await workplaceOf(spec, base);
  return {
    name,
    definition: definition as ToolFields,
    perform: (call) => runProgram(spec, workplace, call, (args) => start(spec, workplace, args)),
  };
}
