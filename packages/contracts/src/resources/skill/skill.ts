import { z } from 'zod';
import { CAPS } from '../../caps.ts';
import { strict } from '../../problem.ts';
import { jsonObject, name } from '../../values.ts';

export const skillName = z
  .string()
  .max(64)
  .regex(/^[a-z\d]+(-[a-z\d]+)*$/, "A skill's name has lowercase letters and digits, with single hyphens between them");

const path = z
  .string()
  .max(500)
  .refine(
    (given) => given.split('/').every((step) => /^(?!\.\.?$)[^\\\p{Cc}]+$/u.test(step)),
    "Expected a path inside the skill's folder, such as references/forms.md",
  );

const file = strict({
  path,
  text: z.string().optional().describe('Absent for a binary file, which only the scripts on a runner can use'),
});

export const skillResource = strict({
  kind: z.literal('Skill'),
  name: skillName,
  description: z.string().trim().min(1).max(1024).describe('What it does and when to use it. All that shows at first'),
  instructions: z.string().max(CAPS.skillInstructionsLength).default('').describe('The Markdown of SKILL.md'),
  tools: z.array(name).max(100).default([]).describe('Offered once the skill is loaded'),
  files: z.array(file).max(CAPS.filesPerSkill).default([]),
  license: z.string().max(2000).optional(),
  compatibility: z.string().max(500).optional(),
  metadata: jsonObject.optional(),
})
  .refine(({ files }) => files.reduce((sum, { text = '' }) => sum + text.length, 0) <= CAPS.skillFilesLength, {
    error: `A skill's files may have at most ${CAPS.skillFilesLength} characters together`,
    path: ['files'],
  })
  .meta({ id: 'Skill' });
export type SkillResource = z.infer<typeof skillResource>;

export const isScript = (file: { path: string }): boolean => file.path.startsWith('scripts/');

/** The tool as which a runner serves the skill's scripts. */
export const scriptToolOf = (skill: { name: string }): string => `${skill.name}_script`;

/** The tools that come with a skill. That of its scripts exists only once a runner's offer has been accepted. */
export const toolsOfSkill = (skill: SkillResource): string[] =>
  skill.files.some(isScript) ? [...skill.tools, scriptToolOf(skill)] : skill.tools;
