import type { Schemas } from '@keelson/sdk';
import type { Command } from 'commander';
import { connect } from '../client/connect.ts';
import { UsageError } from '../failure.ts';
import { issueLine } from '../terminal/issue.ts';
import { note, print, table, type Format } from '../terminal/output.ts';
import { clientCommand, repeated } from './options.ts';

interface ApplyOptions extends Format {
  file?: string[];
  dryRun?: boolean;
}

export const describeChanges = ({ changes }: Schemas['ApplyResult']): string =>
  table(changes.map(({ kind, name, action, version }) => [`${kind}/${name}`, action, `version ${version}`]));

async function apply(given: string[], options: ApplyOptions): Promise<void> {
  const paths = [...given, ...(options.file ?? [])];
  if (paths.length === 0 && process.stdin.isTTY) throw new UsageError('Name a file or a folder, or pipe resources in');
  // The parsers take a while to load, and no other command needs them.
  const { applySources, readSources } = await import('../client/resource-files.ts');
  const sources = await readSources(paths.length > 0 ? paths : ['-']);
  reportChanges(await applySources(await connect(), sources, options.dryRun), options);
}

export function reportChanges(result: Schemas['ApplyResult'], options: Format): void {
  print(options, result, describeChanges);
  if (options.json) return;
  for (const warning of result.warnings) note(`warning: ${issueLine(warning)}`);
  if (result.dryRun) note('This was a dry run: nothing has changed.');
}

export function addApply(program: Command): void {
  clientCommand(program, 'apply', 'Create or change resources, all or none')
    .argument('[paths...]', 'YAML or JSON files, skills, or folders of them; - or nothing reads standard input')
    .option('-f, --file <path>', 'the same as a path; may be repeated', repeated)
    .option('--dry-run', 'check the resources and show what would change')
    .action(apply);
}
