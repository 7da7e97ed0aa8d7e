import { isUtf8 } from 'node:buffer';
import { messageOf } from '@keelson/contracts';
import { ToolError, type CallContext, type CallResult, type RunnerTool, type ToolFields } from '@keelson/sdk';
import type { CommandSpec } from '../runner-file.ts';
import { launch, workplaceOf, type Workplace } from '../workplace.ts';
import { confine } from './confine.ts';
import { exitOf, type Exit } from './execute.ts';
import type { Output } from './output.ts';
import { fill, textOf, valueOf, wordsOf } from './template.ts';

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
function resultOfExit({ okCodes, refusalCodes }: CommandSpec, call: CallContext, exit: Exit): CallResult {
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

async function wordsFor(spec: CommandSpec, { folder }: Workplace, { args }: CallContext): Promise<string[]> {
  for (const name of spec.paths)
    for (const path of [valueOf(args, name) ?? []].flat()) await confine(folder, name, textOf(path));
  return wordsOf(spec, args);
}

async function perform(spec: CommandSpec, workplace: Workplace, call: CallContext): Promise<CallResult> {
  const child = await wordsFor(spec, workplace, call)
    .then((words) => launch(words, workplace))
    .catch((error: unknown) =>
      error instanceof ToolError ? error.message : `The program could not be started: ${messageOf(error)}`,
    );
  if (typeof child === 'string') return { outcome: 'error', result: child };
  child.stdin.end(fill(spec.stdin ?? '', call.args));
  return resultOfExit(spec, call, await exitOf(child, call, workplace.hidden));
}

/** `base` is the folder that the tool's own is relative to. */
export async function commandTool(spec: CommandSpec, base: string): Promise<RunnerTool> {
  const { name, command, stdin, paths, okCodes, refusalCodes, folder, env, secrets, ...definition } = spec;
  const workplace = await workplaceOf(spec, base);
  return { name, definition: definition as ToolFields, perform: (call) => perform(spec, workplace, call) };
}
