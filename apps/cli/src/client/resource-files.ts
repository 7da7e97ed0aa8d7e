import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, normalize } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decodeText, isSkillManifest, messageOf, readResourceFile, type FileEntry } from '@keelson/contracts';
import { KeelsonError, type Issue, type Keelson, type Resource, type Schemas } from '@keelson/sdk';
import type { PlacedIssue } from '../terminal/issue.ts';

export type Source = FileEntry & { file: string };

const RESOURCE_FILE = /\.(ya?ml|json)$/i;
const SKIPPED = /^(\.|node_modules$)/;

/** A skill's own YAML and JSON files are no resources. */
async function filesIn(folder: string): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !SKIPPED.test(name));
  const manifest = entries.find(({ name }) => isSkillManifest(name));
  if (manifest) return [join(folder, manifest.name)];
  const found = entries.map(async (entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path].filter(() => RESOURCE_FILE.test(path));
  });
  return (await Promise.all(found)).flat().toSorted();
}

async function filesAt(path: string): Promise<string[]> {
  if (path === '-') return [path];
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error(`${path}: There is no such file or folder`) : error;
  });
  if (!found.isDirectory()) return [normalize(path)];
  const files = await filesIn(path);
  if (files.length === 0) throw new Error(`${path}: There is no .yaml, .yml, .json or SKILL.md file in this folder`);
  return files;
}

const bytesAt = (path: string): Promise<Buffer> => (path === '-' ? buffer(process.stdin) : readFile(path));

/** One file, or `-` for standard input. */
export async function readText(path: string): Promise<string> {
  if (/^https?:/i.test(path)) throw new Error(`${path}: Download it first, and name the file`);
  const bytes = await bytesAt(path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' || error.code === 'EISDIR' ? new Error(`${path}: There is no such file`) : error;
  });
  return decodeText(bytes);
}

function refuse(fault: unknown): never {
  throw new KeelsonError('invalid_request', messageOf(fault));
}

async function readSource(path: string, variables: Record<string, string>): Promise<Source[]> {
  const file = path === '-' ? 'stdin' : path;
  if (isSkillManifest(basename(path))) return [await (await import('@keelson/runner')).readSkill(path).catch(refuse)];
  const bytes = await bytesAt(path);
  try {
    const text = Object.entries(variables).reduce(
      (filled, [name, value]) => filled.replaceAll(`\${${name}}`, () => value),
      decodeText(bytes),
    );
    return readResourceFile(text).map((entry) => ({ ...entry, file }));
  } catch (error) {
    return refuse(`${file}: ${messageOf(error)}`);
  }
}

/** Reads files, folders and `-` for standard input, with each `${NAME}` of `variables` filled in. */
export async function readSources(paths: string[], variables: Record<string, string> = {}): Promise<Source[]> {
  const sources: Source[] = [];
  for (const file of new Set((await Promise.all(paths.map(filesAt))).flat())) {
    sources.push(...(await readSource(file, variables)));
  }
  return sources;
}

/** Applies them, and gives each error and warning its file and line. */
export async function applySources(
  keelson: Keelson,
  sources: Source[],
  dryRun = false,
): Promise<Schemas['ApplyResult']> {
  const place = (issue: Issue): PlacedIssue => {
    const source = sources[issue.index ?? -1];
    return { ...issue, file: source?.file, line: source?.lineOf(issue.path) };
  };
  try {
    // The server checks them.
    const resources = sources.map(({ resource }) => resource as Resource);
    const result = await keelson.apply(resources, { dryRun });
    return { ...result, warnings: result.warnings.map(place) };
  } catch (error) {
    if (!(error instanceof KeelsonError)) throw error;
    throw new KeelsonError(error.code, error.message, { status: error.status, issues: error.issues.map(place) });
  }
}
