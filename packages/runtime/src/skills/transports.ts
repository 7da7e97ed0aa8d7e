import { posix } from 'node:path';
import { isScript, scriptToolOf, suggestion, toolsOfSkill, type SkillResource } from '@keelson/contracts';
import { boundaryAt, type Delivery } from '@keelson/engine';
import type { OutgoingCall, Transport } from '@keelson/tools';
import type { Catalog } from '../resources/catalog.ts';
import type { Runtime } from '../runtime.ts';
import { refusal, served } from '../tools/served.ts';
import { skillsOf } from './agent-skills.ts';

/** As the tools' schemas let them through. */
type Arguments = { skill: string; path: string; offset?: number | bigint };

const PAGE_LENGTH = 32_768;

/** A skill is applied by those who write the agent's directives, and has their standing. */
const ANSWER = { status: 'finished', outcome: 'ok', provenance: { source: 'directive', trusted: true } } as const;

function noteOnScripts(skill: SkillResource, catalog: Catalog): string[] {
  if (!skill.files.some(isScript)) return [];
  const tool = scriptToolOf(skill);
  return catalog.find('Tool', tool)
    ? [`[scripts] Run them with the tool ${tool}.`]
    : ['[scripts] They can be read but not run, since no runner has been set up for them.'];
}

function load(skill: SkillResource, _: OutgoingCall, catalog: Catalog): Delivery {
  const paths = skill.files.map(({ path, text }) => (text === undefined ? `${path} (binary)` : path));
  const listing =
    paths.length > 0 ? [['[files] Read those that you need with read_skill_file:', ...paths].join('\n')] : [];
  return {
    ...ANSWER,
    text: [skill.instructions || skill.description, ...listing, ...noteOnScripts(skill, catalog)].join('\n\n'),
    loads: toolsOfSkill(skill).filter((name) => catalog.find('Tool', name)),
  };
}

function readPage({ name, files }: SkillResource, { args }: OutgoingCall): Delivery {
  const { path: given, offset = 0 } = args as Arguments;
  const path = posix.normalize(given).normalize();
  const file = files.find((candidate) => candidate.path === path);
  const paths = files.map((candidate) => candidate.path);
  if (!file) return refusal(`The skill ${name} has no such file.${suggestion(path, paths)}`);
  if (file.text === undefined) return refusal(`${path} is binary. Only the skill's scripts can use it.`);
  const { text } = file;
  const start = boundaryAt(text, Number(offset));
  const end = boundaryAt(text, start + PAGE_LENGTH);
  const next = end < text.length ? `Read on from offset ${end}.` : 'This is the end of the file.';
  return {
    ...ANSWER,
    text: `[page] Characters ${start} to ${end} of ${text.length}. ${next}\n${text.slice(start, end)}`,
  };
}

/** Serves the built-in tools for skills, from the configuration that the invocation is pinned to. */
export function skillTransports(runtime: Runtime): Record<string, Transport> {
  const withSkill = (answer: typeof load): Transport =>
    served(runtime, (call, configuration) => {
      const { skill: name } = call.args as Arguments;
      const skills = skillsOf(configuration.require('Agent', call.agent), configuration);
      const skill = skills.find((candidate) => candidate.name === name);
      if (skill) return answer(skill, call, configuration);
      return refusal(`You have no such skill. Yours are: ${skills.map((own) => own.name).join(', ')}`);
    });
  return { load_skill: withSkill(load), read_skill_file: withSkill(readPage) };
}
