import type { Keelson, Resource, Schemas } from '@keelson/sdk';
import { Option, type Command } from 'commander';
import { connect } from '../client/connect.ts';
import { plainLine } from '../terminal/escape.ts';
import { note, print, table, type Format } from '../terminal/output.ts';
import { reportChanges } from './apply.ts';
import { clientCommand, pairs, repeated } from './options.ts';

type Import = Schemas['OpenApiImport'];

interface ImportOptions
  extends Format, Pick<Schemas['OpenApiImportRequest'], 'server' | 'prefix' | 'reads' | 'outputs'> {
  operation?: string[];
  tag?: string[];
  secret?: Record<string, string>;
  internal?: boolean;
  list?: boolean;
  apply?: boolean;
  dryRun?: boolean;
}

const describeOperations = (operations: Import['operations']): string =>
  table([
    ['OPERATION', 'REQUEST', 'TAGS', 'SUMMARY'],
    ...operations.map(({ id, method, path, tags, summary }) => [id, `${method} ${path}`, tags.join(', '), summary]),
  ]);

function advise({ notes, secrets }: Import): void {
  for (const { operation, message, skipped } of notes) {
    note(plainLine(`${skipped ? 'skipped' : 'note'}: ${operation}: ${message}`));
  }
  for (const { secret, holds } of secrets) note(`The secret ${secret} holds ${holds}: keelson secrets set ${secret}`);
}

async function deliver(keelson: Keelson, result: Import, options: ImportOptions): Promise<void> {
  const { json, apply, dryRun } = options;
  if (!json) advise(result);
  if (result.tools.length === 0) throw new Error(result.notes[0]?.message ?? 'The document has no operations');
  if (apply ?? dryRun) return reportChanges(await keelson.apply(result.tools as Resource[], { dryRun }), options);
  const { stringify } = await import('yaml');
  const asYaml = (tool: unknown): string => stringify(tool, { lineWidth: 0, aliasDuplicateObjects: false });
  print(options, result, ({ tools }) => tools.map(asYaml).join('---\n').trimEnd());
}

async function importDocument(path: string, options: ImportOptions): Promise<void> {
  const { list, operation, tag, server, prefix, secret: secrets, internal, reads, outputs } = options;
  const { readText } = await import('../client/resource-files.ts');
  const document = await readText(path);
  const keelson = await connect();
  const chosen = list ? { operations: [] } : { operations: operation, tags: tag };
  const labels = internal ? [] : undefined;
  const result = await keelson.importOpenApi({ document, ...chosen, server, prefix, secrets, labels, reads, outputs });
  if (list) print(options, result.operations, describeOperations);
  else await deliver(keelson, result, options);
}

export function addImport(program: Command): void {
  clientCommand(program, 'import <file>', 'Make tools of an OpenAPI document, and print them as YAML')
    .addOption(new Option('--list', 'only list its operations').conflicts(['apply', 'dryRun', 'operation', 'tag']))
    .option('--operation <id>', 'an operationId, or such as "GET /orders"; may be repeated', repeated)
    .option('--tag <tag>', 'the operations with this tag; may be repeated', repeated)
    .option('--server <url>', "in place of the document's servers")
    .option('--prefix <text>', "for the tools' names")
    .option('--secret <scheme=NAME>', 'the secret for a security scheme; may be repeated', pairs)
    .option('--internal', 'the service cannot carry data to outsiders, so leave out the label "external"')
    .option('--no-reads', 'make a GET a write too')
    .option('--no-outputs', 'do not check results against the documented responses')
    .option('--apply', 'apply the tools instead of printing them')
    .option('--dry-run', 'show what --apply would change')
    .action(importDocument);
}
