import { toolsOfSkill, type SkillResource } from '@keelson/contracts';
import type { Equipment, GateTool } from '../definition.ts';
import { servedTool } from './built-in.ts';

const LOAD_SKILL = servedTool({
  name: 'load_skill',
  description: "Read a skill's instructions, and get the tools that come with it.",
  schema: { type: 'object', properties: { skill: { type: 'string' } }, required: ['skill'] },
});

const READ_SKILL_FILE = servedTool({
  name: 'read_skill_file',
  description: "Read a page of one of a skill's files.",
  schema: {
    type: 'object',
    properties: {
      skill: { type: 'string' },
      path: { type: 'string' },
      offset: { type: 'integer', minimum: 0, default: 0, description: 'In characters' },
    },
    required: ['skill', 'path'],
  },
});

export const SKILL_TOOLS: readonly GateTool[] = [LOAD_SKILL, READ_SKILL_FILE];

const lineOf = ({ name, description }: SkillResource): string => `- ${name}: ${description.replaceAll(/\s+/g, ' ')}`;

export function skillEquipment(skills: readonly SkillResource[]): Equipment {
  if (skills.length === 0) return {};
  const tools = skills.some(({ files }) => files.length > 0) ? SKILL_TOOLS : [LOAD_SKILL];
  return {
    builtIns: tools.map(({ traits }) => traits.name),
    loadable: skills.flatMap(toolsOfSkill),
    directives: ['Before a task that one of these skills fits, read it with load_skill:', ...skills.map(lineOf)].join(
      '\n',
    ),
  };
}
