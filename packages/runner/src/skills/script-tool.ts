import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { isScript, scriptToolOf, skillName } from '@keelson/contracts';
import { ToolError, type CallContext, type RunnerTool, type ToolFields } from '@keelson/sdk';
import { runProgram } from '../commands/command-tool.ts';
import type { Surroundings } from '../runner-file.ts';
import { launch, workplaceOf } from '../workplace.ts';
import { manifestAt, pathsIn, readSkill } from './folder.ts';

/** As the tool's schema lets them through, with paths in place of the ids of files. */
type Arguments = { script: string; args?: string[]; files?: string[]; stdin?: string };

/** An archive or a checkout on Windows loses the bit that makes a script executable. */
const INTERPRETERS: Record<string, string> = {
  '.py': 'python3',
  '.sh': 'bash',
  '.js': process.execPath,
  '.mjs': process.execPath,
  '.cjs': process.execPath,
};

const CODES = { okCodes: [0], refusalCodes: [] };

const scriptsIn = async (folder: string): Promise<string[]> =>
  (await pathsIn(folder)).filter((path) => isScript({ path }));

async function digestOf(folder: string): Promise<string> {
  const hash = createHash('sha256');
  for (const path of await scriptsIn(folder)) {
    const bytes = await readFile(join(folder, path));
    hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex');
}

/** The digest makes a changed script a changed tool, which gets no call until it is accepted. */
function definitionOf(skill: string, scripts: string[], digest: string): ToolFields {
  const words = { type: 'array', items: { type: 'string' } };
  const properties = {
    script: { enum: scripts },
    args: { ...words, description: 'A word each. No shell reads them' },
    files: { ...words, description: 'Ids of files. The paths of their copies follow the other arguments' },
    stdin: { type: 'string' },
  };
  return {
    description: `Run a script of the skill ${skill}, in the skill's folder.`,
    input: { type: 'object', properties, required: ['script'], additionalProperties: false },
    runner: { hints: { scripts: digest } },
  };
}

/** Serves the scripts of the skill in a folder. */
export async function scriptTool(surroundings: Surroundings, base: string): Promise<RunnerTool> {
  const workplace = await workplaceOf(surroundings, base);
  const { folder } = workplace;
  const manifest = await manifestAt(folder);
  if (!manifest) throw new Error(`There is no SKILL.md in ${folder}`);
  const { data: name, error } = skillName.safeParse((await readSkill(manifest)).resource.name);
  if (error) throw new Error(`name: ${error.issues[0]?.message}`);
  const [scripts, digest] = await Promise.all([scriptsIn(folder), digestOf(folder)]);
  if (scripts.length === 0) throw new Error('The skill has nothing under scripts/, so it needs no runner');

  const start = async (given: CallContext['args']): ReturnType<typeof launch> => {
    const { script, args = [], files = [], stdin = '' } = given as Arguments;
    if (!scripts.includes(script)) throw new ToolError(`The skill has no script ${script}`);
    if ((await digestOf(folder)) !== digest)
      throw new ToolError('The scripts have changed since the runner started. It must be started again.');
    const interpreter = INTERPRETERS[extname(script)] ?? [];
    const child = await launch([interpreter, join(folder, script), args, files].flat(), workplace);
    child.stdin.end(stdin);
    return child;
  };
  return {
    name: scriptToolOf({ name }),
    definition: definitionOf(name, scripts, digest),
    perform: (call) => runProgram({ ...CODES, files: ['files'] }, workplace, call, start),
  };
}
