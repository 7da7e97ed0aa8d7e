import type { FileRef, Provenance } from '@keelson/contracts';

export type RunFile = FileRef & { provenance: Provenance };

/** A file's name is the sender's text, so it is kept to one short line. */
const nameOf = ({ name }: FileRef): string => (name === undefined ? '' : `${JSON.stringify(name.slice(0, 200))}, `);

const sizeOf = ({ bytes, partial }: FileRef): string => (partial ? `only its first ${bytes} bytes` : `${bytes} bytes`);

export function describeFiles(files: readonly FileRef[]): string {
  const lines = files.map((file) => `[file] ${file.id} (${nameOf(file)}${file.mediaType}, ${sizeOf(file)})`);
  return lines.join('\n');
}

export function withFiles(
  known: ReadonlyMap<string, RunFile>,
  files: readonly FileRef[],
  provenance: Provenance,
): ReadonlyMap<string, RunFile> {
  return new Map([...known, ...files.map((file): [string, RunFile] => [file.id, { ...file, provenance }])]);
}
