import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { InvalidArgumentError, type Command } from 'commander';
import { UsageError } from '../failure.ts';
import { describeReport } from '../log/describe-report.ts';
import { downloadLog } from '../log/download.ts';
import { linesOf } from '../log/lines.ts';
import { namesKey } from '../log/signing-key.ts';
import { plainLine } from '../terminal/escape.ts';
import { print, type Format } from '../terminal/output.ts';
import { clientCommand } from './options.ts';

type Chunks = AsyncIterable<Uint8Array>;

function keyName(text: string): string {
  if (namesKey(text.trim())) return text.trim();
  throw new InvalidArgumentError('Expected the publicKey or the fingerprint that GET /v1/log/key gives.');
}

/** An export that breaks off must not take the place of an earlier one. A pipe or a device cannot be replaced. */
async function save(chunks: Chunks, file: string): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) return pipeline(chunks, createWriteStream(file));
  const partial = `${file}.${process.pid}.part`;
  try {
    await pipeline(chunks, createWriteStream(partial, { mode: 0o600 }));
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

async function exportLog(options: Format & { run?: string; output?: string }): Promise<void> {
  const { run, output: file = '-' } = options;
  const { key, chunks } = await downloadLog(run);
  if (file === '-') return pipeline(chunks, process.stdout, { end: false });
  await save(chunks, file);
  const { fingerprint } = key;
  print(options, { file, fingerprint }, () => `Wrote ${plainLine(file)}, signed with the key ${fingerprint}.`);
}

async function sourceOf(file: string | undefined, run: string | undefined): Promise<Chunks> {
  if (file === undefined) return (await downloadLog(run)).chunks;
  if (run !== undefined) throw new UsageError('Give a file or --run, not both: a file is verified as a whole');
  if (file === '-') return process.stdin;
  if ((await stat(file).catch(() => undefined))?.isDirectory() !== false)
    throw new UsageError(`There is no file ${file}. To verify a run on the server, use --run`);
  return createReadStream(file);
}

async function verify(file: string | undefined, options: Format & { run?: string; key?: string }): Promise<void> {
  const { verifyLog } = await import('../log/verifier.ts');
  const report = await verifyLog(linesOf(await sourceOf(file, options.run)), options.key);
  print(options, { ...report, pinned: options.key !== undefined }, describeReport);
  if (!report.intact) process.exitCode = 1;
}

export function addLog(program: Command): void {
  const log = program.command('log').description('Export and verify the log');
  clientCommand(log, 'export', "Write the tenant's log as signed JSON Lines")
    .option('--run <id>', 'only this run')
    .option('-o, --output <file>', 'instead of standard output')
    .action(exportLog);
  clientCommand(log, 'verify', "Check the tenant's log, or an exported file without a server")
    .argument('[file]', 'an export, or - for standard input')
    .option('--run <id>', 'only this run')
    .option('--key <key>', 'the public key that must have signed, or its fingerprint', keyName)
    .action(verify);
}
