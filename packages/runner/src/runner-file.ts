import { readFile } from 'node:fs/promises';
import {
  CAPS,
  decodeText,
  isJsonObject,
  issuesOf,
  jsonObject,
  messageOf,
  name,
  readResourceFile,
  strict,
  type Issue,
} from '@keelson/contracts';
import { z } from 'zod';
import { faultsOfTemplate } from './commands/template.ts';

const word = z.union([z.string(), z.number(), z.bigint()]).transform(String);
const variable = z.string().regex(/^[^=\0]+$/, 'Expected the name of a variable');

const surroundings = {
  folder: z.string().default('.'),
  env: z.record(variable, z.union([word, z.boolean().transform(String)])).default({}),
  secrets: z.array(variable).default([]),
};
export type Surroundings = z.infer<z.ZodObject<typeof surroundings>>;

const group = strict({ if: z.string(), add: z.array(word).min(1) });
/** YAML reads a bare `{path}` as a mapping. */
const part = z
  .custom((value) => !isJsonObject(value) || 'if' in value, 'Put a placeholder in quotes, as in "{path}"')
  .pipe(z.union([word, group]));
const exitCodes = z.array(z.int().min(0).max(255));

/** The fields that are not listed here are the Tool's, and the server checks them. */
const commandTool = z
  .looseObject({
    name,
    input: jsonObject.optional(),
    command: z.array(part, 'Expected a list: the program, then each argument').min(1),
    stdin: z.string().optional(),
    paths: z.array(z.string()).default([]),
    files: z.array(z.string()).default([]),
    okCodes: exitCodes.default([0]),
    refusalCodes: exitCodes.default([]),
    ...surroundings,
  })
  .superRefine((tool, context) => {
    for (const fault of faultsOfTemplate(tool)) context.addIssue({ code: 'custom', ...fault });
  });
export type CommandSpec = z.infer<typeof commandTool>;

const mcpServer = strict({
  name,
  command: z.tuple([word], word, 'Expected a list: the program, then each argument'),
  prefix: z.string().max(100).optional(),
  only: z.array(z.string()).min(1).max(CAPS.toolsPerRunner).optional(),
  trustAnnotations: z.boolean().default(false),
  protocol: z.literal('2026-07-28').optional(),
  overrides: z.record(z.string(), jsonObject).default({}),
  ...surroundings,
});
export type McpServerSpec = z.infer<typeof mcpServer>;

const runnerFile = strict({
  modules: z.array(z.string()).default([]),
  commands: z.array(commandTool).default([]),
  mcp: z.array(mcpServer).default([]),
  skills: z.array(strict(surroundings)).default([]),
});
export type RunnerFile = z.infer<typeof runnerFile>;

export async function readRunnerFile(file: string): Promise<RunnerFile> {
  const [entry, ...more] = await readFile(file)
    .then((bytes) => readResourceFile(decodeText(bytes)))
    .catch((error: unknown) => Promise.reject(new Error(`${file}: ${messageOf(error)}`)));
  if (!entry || more.length > 0)
    throw new Error(`${file}: Expected one document with modules, commands, mcp or skills`);
  const parsed = runnerFile.safeParse(entry.resource);
  if (parsed.success) return parsed.data;
  const describe = ({ path, message }: Issue): string =>
    `${file}:${entry.lineOf(path)}: ${path && `${path}: `}${message}`;
  throw new Error(issuesOf(parsed.error).map(describe).join('\n'));
}
