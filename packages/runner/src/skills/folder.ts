import { isUtf8 } from 'node:buffer';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import {
  CAPS,
  decodeText,
  isSkillManifest,
  messageOf,
  readSkillManifest,
  type SkillResource,
} from '@keelson/contracts';

type SkillFile = SkillResource['files'][number];

type SkillSource = ReturnType<typeof readSkillManifest> & { file: string };

const PROSE = /\.(md|txt)$/i;

/** What editors, interpreters and archivers leave behind. Hidden files often hold secrets. */
const LITTER = /^(\.|(node_modules|__pycache__|__MACOSX|Thumbs\.db|desktop\.ini)$)|~$/;

/** The SKILL.md that the path is, or that its folder has. */
export async function manifestAt(path: string): Promise<string | undefined> {
  if (isSkillManifest(basename(path))) return path;
  const found = (await readdir(path).catch(() => [])).find(isSkillManifest);
  return found && join(path, found);
}

/** A link may lead only to one of the skill's own files, so that a downloaded skill cannot upload others. */
async function requireInside(folder: string, path: string): Promise<void> {
  const target = await realpath(join(folder, path));
  if (target.startsWith((await realpath(folder)) + sep) && (await stat(target)).isFile()) return;
  throw new Error(`${path} is a link to something other than a file of the skill; put a copy in its place`);
}

/** The paths of a skill's files, in order, with `/` between their steps. */
export async function pathsIn(folder: string): Promise<string[]> {
  const paths: string[] = [];
  const prefixes = [''];
  for (const prefix of prefixes) {
    for (const entry of await readdir(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (LITTER.test(entry.name) || isSkillManifest(path)) continue;
      if (entry.isSymbolicLink()) await requireInside(folder, path);
      if (entry.isDirectory()) prefixes.push(`${path}/`);
      else if (entry.isFile() || entry.isSymbolicLink()) paths.push(path);
      if (paths.length > CAPS.filesPerSkill) throw new Error(`A skill may have at most ${CAPS.filesPerSkill} files`);
    }
  }
  return paths.toSorted();
}

const textOf = (bytes: Buffer): string => decodeText(bytes).replaceAll(/\r\n?/g, '\n');

async function fileAt(folder: string, path: string): Promise<SkillFile> {
  const bytes = await readFile(join(folder, path));
  // macOS spells accents in file names otherwise than editors do in the text that names the files.
  const file = { path: path.normalize() };
  if (isUtf8(bytes) && !bytes.includes(0)) return { ...file, text: textOf(bytes) };
  if (PROSE.test(path)) throw new Error(`${path} is not UTF-8; save it in that encoding`);
  return file;
}

/** Reads a skill's folder as a resource, which the server checks. */
export async function readSkill(manifest: string): Promise<SkillSource> {
  try {
    const { resource, lineOf } = readSkillManifest(textOf(await readFile(manifest)));
    const folder = dirname(manifest);
    const files: SkillFile[] = [];
    for (const path of await pathsIn(folder)) files.push(await fileAt(folder, path));
    return { resource: { ...resource, files }, lineOf, file: manifest };
  } catch (cause) {
    throw new Error(`${manifest}: ${messageOf(cause)}`, { cause });
  }
}
