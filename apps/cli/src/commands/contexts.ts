import { openAsBlob } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, posix } from 'node:path';
import { KeelsonError, type Schemas } from '@keelson/sdk';
import type { Command } from 'commander';
import { connect } from '../client/connect.ts';
import { plainLine, plainText } from '../terminal/escape.ts';
import { note, print, printList, type Columns, type Format } from '../terminal/output.ts';
import { clientCommand, wholeNumber } from './options.ts';

type Options = Format & { owner?: string };
type UploadOptions = Options & { into?: string; charset?: string; untrusted?: boolean };

/** Hidden files, and the locks that Word keeps beside an open document. */
const PASSED_OVER = /^(\.|~\$)/;

const COLUMNS: Columns<Schemas['Document']> = {
  PATH: ({ path }) => path,
  VERSION: ({ version }) => String(version),
  BYTES: ({ bytes }) => String(bytes),
  TRUST: ({ provenance }) => (provenance.trusted ? 'trusted' : 'untrusted'),
  BY: ({ author }) => author,
};

/** Each file with its path in the context: its own name, or where it is in the folder. */
async function* filesAt(source: string, path = ''): AsyncGenerator<[file: string, path: string]> {
  const found = await stat(source).catch(() => undefined);
  if (!found) throw new Error(`${source}: There is no such file`);
  if (!found.isDirectory()) return yield [source, path || basename(source)];
  for (const entry of await readdir(source, { withFileTypes: true })) {
    if (PASSED_OVER.test(entry.name) || !(entry.isFile() || entry.isDirectory())) continue;
    yield* filesAt(join(source, entry.name), posix.join(path, entry.name));
  }
}

/** A file that cannot be read holds up no other. */
async function upload(name: string, sources: string[], options: UploadOptions): Promise<void> {
  const { into = '', charset, owner, untrusted } = options;
  const { contexts } = await connect();
  const stored: Schemas['Document'][] = [];
  let refused = 0;
  for (const source of sources) {
    for await (const [file, path] of filesAt(source)) {
      const content = await openAsBlob(file, { type: charset && `text/plain; charset=${charset}` });
      try {
        stored.push(await contexts.upload(name, posix.join(into, path), content, { owner, untrusted }));
      } catch (error) {
        if (!(error instanceof KeelsonError && [400, 413, 415].includes(error.status ?? 0))) throw error;
        note(plainLine(`${file}: ${error.message}`));
        refused++;
      }
    }
  }
  print(options, stored, () => stored.map(({ path, version }) => `${plainLine(path)} (version ${version})`).join('\n'));
  if (refused > 0) throw new Error(`${refused} of ${refused + stored.length} files were refused`);
}

function describeHits({ hits, notices }: Schemas['SearchResult']): string {
  const passages = hits.map(
    ({ path, firstLine, lastLine, text }) => `${plainLine(path)}:${firstLine}-${lastLine}\n${plainText(text)}`,
  );
  return [...notices.map(plainLine), ...(hits.length > 0 ? passages : ['Nothing matches.'])].join('\n\n');
}

export function addContexts(program: Command): void {
  const group = program.command('contexts').description('Keep the documents that agents search and read');
  const command = (usage: string, description: string): Command =>
    clientCommand(group, usage, description).option(
      '--owner <id>',
      'the agent, end user or run whose documents they are',
    );
  command('upload <context> <paths...>', 'Upload files and folders')
    .option('--into <folder>', 'put them under this path')
    .option('--charset <name>', 'of text that is not UTF-8, such as windows-1252')
    .option('--untrusted', 'even though the context is labelled trusted')
    .action(upload);
  command('ls <context> [prefix]', 'List documents').action(
    async (name: string, prefix: string | undefined, options: Options) =>
      printList(options, (await connect()).contexts.list(name, { prefix, owner: options.owner }), COLUMNS),
  );
  command('versions <context> <path>', "List a document's versions").action(
    async (name: string, path: string, options: Options) =>
      printList(options, (await connect()).contexts.versions(name, path, options), COLUMNS),
  );
  command('cat <context> <path>', "Print a document's text")
    .option('--at <version>', 'an earlier version', wholeNumber(1))
    .action(async (name: string, path: string, options: Options & { at?: number }) => {
      const document = await (await connect()).contexts.read(name, path, { owner: options.owner, version: options.at });
      print(options, document, ({ text }) => plainText(text));
    });
  command('search <context> <words...>', 'Search as an agent does').action(
    async (name: string, words: string[], options: Options) =>
      print(
        options,
        await (await connect()).contexts.search(name, words.join(' '), { owner: options.owner }),
        describeHits,
      ),
  );
  command('embed <context>', 'Embed what has no vector from the present model').action(
    async (name: string, options: Options) => {
      const embedded = await (await connect()).contexts.embed(name, options);
      print(options, { embedded }, () => `Embedded ${embedded} chunks.`);
    },
  );
  command('delete <context> <path>', 'Delete a document with all its versions').action(
    async (name: string, path: string, options: Options) => {
      await (await connect()).contexts.delete(name, path, options);
      print(options, { path, deleted: true }, () => `Deleted ${plainLine(path)}.`);
    },
  );
}
