import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Schemas } from '@keelson/sdk';
import type { Command } from 'commander';
import { connect } from '../client/connect.ts';
import { upload } from '../client/upload.ts';
import { UsageError } from '../failure.ts';
import { print, printList, type Columns, type Format } from '../terminal/output.ts';
import { clientCommand, listCommand } from './options.ts';

const COLUMNS: Columns<Schemas['File']> = {
  ID: ({ id }) => id,
  FROM: ({ source }) => source,
  BYTES: ({ bytes, partial }) => `${bytes}${partial ? ' (partial)' : ''}`,
  TYPE: ({ mediaType }) => mediaType,
  NAME: ({ name = '' }) => name,
};

/** Under another name until it is whole, so that a broken download replaces nothing. */
async function save(chunks: AsyncIterable<Uint8Array> | Uint8Array[], path: string): Promise<void> {
  const unfinished = `${path}.${process.pid}.part`;
  try {
    await pipeline(chunks, createWriteStream(unfinished));
    await rename(unfinished, path);
  } finally {
    await rm(unfinished, { force: true });
  }
}

async function download(id: string, { output }: { output?: string }): Promise<void> {
  // A stranger's bytes can drive a terminal.
  if (output === undefined && process.stdout.isTTY) throw new UsageError('Name a file with --output, or use a pipe');
  const { body } = await (await connect()).files.download(id);
  await (output === undefined ? pipeline(body ?? [], process.stdout, { end: false }) : save(body ?? [], output));
}

export function addFiles(program: Command): void {
  const files = program.command('files').description('Upload files for runs, and fetch those that tools made');
  clientCommand(files, 'upload <path>', 'Upload a file, and print its id')
    .option('--type <media-type>', 'such as "text/csv; charset=utf-16le"; by default from the extension')
    .action(async (path: string, options: Format & { type?: string }) => {
      print(options, await upload(await connect(), path, options.type), ({ id }) => id);
    });
  listCommand(files, 'List files, newest first')
    .option('--run <id>', 'of this run')
    .action(async (options: Format & { run?: string }) => {
      await printList(options, (await connect()).files.list({ runId: options.run }), COLUMNS);
    });
  files
    .command('download <id>')
    .description('Write a file to standard output')
    .option('-o, --output <path>', 'write it there instead')
    .action(download);
  clientCommand(files, 'delete <id>', 'Delete an upload that no run has').action(
    async (id: string, options: Format) => {
      await (await connect()).files.delete(id);
      print(options, { id, deleted: true }, () => `Deleted the file ${id}.`);
    },
  );
}
