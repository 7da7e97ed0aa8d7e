import type { AgentResource, SkillResource } from '@keelson/contracts';
import type { Catalog } from '../resources/catalog.ts';

export const skillsOf = ({ skills = [] }: AgentResource, catalog: Catalog): SkillResource[] =>
  skills.flatMap((name) => catalog.find('Skill', name) ?? []);
