import { BUILT_IN_CLASSES, contextsOf, suggestion, type AgentResource, type Issue } from '@keelson/contracts';
import { classesOf } from '@keelson/engine';
import { compileExpression, Schema } from '@keelson/policy';
import { argumentExpressions } from '../tools/check-tool.ts';
import type { Catalog } from './catalog.ts';
import { compiles } from './compiles.ts';
import { repeats } from './repeats.ts';

function checkClasses({ state = {} }: AgentResource): Issue[] {
  return Object.entries(state).flatMap(([name, spec]) => {
    const path = `state.${name}`;
    if (spec !== true || BUILT_IN_CLASSES.some((known) => known === name))
      return compiles(`${path}.schema`, () => classesOf({ state: { [name]: spec } }));
    return {
      path,
      message: `No class of this name is built in; give it a schema.${suggestion(name, [...BUILT_IN_CLASSES])}`,
    };
  });
}

function checkMemory({ memory }: AgentResource): Issue[] {
  if (!memory?.check) return [];
  const { assert, args } = memory.check;
  return [['memory.check.assert', assert] as const, ...argumentExpressions({ path: 'memory.check', args })].flatMap(
    ([path, source]) => compiles(path, () => compileExpression(source, 'tool')),
  );
}

/** A change to either the agent or the tool can cause it. */
export function checkMemoryProbe({ memory }: AgentResource, catalog: Catalog): Issue[] {
  const tool = memory?.check?.tool && catalog.find('Tool', memory.check.tool);
  if (!tool || tool.effect === 'read') return [];
  return [{ path: 'memory.check.tool', message: `"${tool.name}" must be a read to be used here` }];
}

export function checkAgent(agent: AgentResource): Issue[] {
  const { tools, output, forced = [], context } = agent;
  const amongTools = (path: string, name: string): Issue[] =>
    tools.includes(name)
      ? []
      : [{ path, message: `"${name}" is not among the agent's tools.${suggestion(name, tools)}` }];
  return [
    ...repeats(tools, (index) => `tools[${index}]`),
    ...repeats(agent.skills ?? [], (index) => `skills[${index}]`),
    ...repeats(
      contextsOf(agent).map(({ name }) => name),
      (index) => `contexts[${index}]`,
    ),
    ...(output ? compiles('output', () => new Schema(output)) : []),
    ...(context?.keepTools ?? []).flatMap((name, index) => amongTools(`context.keepTools[${index}]`, name)),
    ...forced.flatMap(({ tool, args, byModel }, index) => [
      ...(byModel ? amongTools(`forced[${index}].tool`, tool) : []),
      ...argumentExpressions({ path: `forced[${index}]`, args }).flatMap(([path, source]) =>
        compiles(path, () => compileExpression(source, 'tool')),
      ),
    ]),
    ...checkClasses(agent),
    ...checkMemory(agent),
  ];
}
