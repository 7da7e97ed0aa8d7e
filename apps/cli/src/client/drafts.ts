import { KeelsonError, type Issue } from '@keelson/sdk';
import type { PlacedIssue } from '../terminal/issue.ts';
import type { Source } from './resource-files.ts';

export async function readDrafts(paths: string[]): Promise<Source[]> {
  if (paths.length === 0) return [];
  // The parsers take a while to load.
  const { readSources } = await import('./resource-files.ts');
  const sources = await readSources(paths);
  if (sources.length === 0) throw new Error(`There are no resources in ${paths.join(', ')}`);
  return sources;
}

export function placeOf(
  sources: Source[],
  { index, path }: Pick<Issue, 'index' | 'path'>,
): Pick<PlacedIssue, 'file' | 'line'> {
  const source = sources[index ?? -1];
  return { file: source?.file, line: source?.lineOf(path) };
}

/** Sends the resources, and gives each error and warning its file and line. */
export async function sendDrafts<Answer extends { warnings: Issue[] }>(
  sources: Source[],
  send: (resources: unknown[]) => Promise<{ data?: Answer }>,
): Promise<Answer> {
  const place = (issue: Issue): PlacedIssue => ({ ...issue, ...placeOf(sources, issue) });
  try {
    const answer = (await send(sources.map(({ resource }) => resource))).data as Answer;
    return { ...answer, warnings: answer.warnings.map(place) };
  } catch (error) {
    if (!(error instanceof KeelsonError)) throw error;
    throw new KeelsonError(error.code, error.message, { status: error.status, issues: error.issues.map(place) });
  }
}
