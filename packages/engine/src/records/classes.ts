import {
  stringifyJson,
  type AgentResource,
  type BUILT_IN_CLASSES,
  type JsonObject,
  type StateClassSpec,
} from '@keelson/contracts';
import { Schema } from '@keelson/policy';
import type { Equipment } from '../definition.ts';

export type Classes = ReadonlyMap<string, StateClassSpec & { validator: Schema; builtIn: boolean }>;

const text = { type: 'string' };

const record = (required: string[], properties: JsonObject): JsonObject => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

const BUILT_IN: Record<(typeof BUILT_IN_CLASSES)[number], StateClassSpec> = {
  tasks: {
    description: 'Your plan. A task starts only when those that it depends on are done.',
    schema: record(['title'], {
      title: text,
      status: { enum: ['todo', 'doing', 'done', 'dropped'], default: 'todo' },
      dependsOn: { type: 'array', items: text },
      owner: text,
      result: { ...text, description: 'Where the result is: a call, a file or a finding' },
    }),
  },
  findings: { description: 'What you have established.', schema: record(['text'], { text, evidence: text }) },
  ruled_out: {
    description: 'Hypotheses that you have refuted, with the call that tested each.',
    schema: record(['hypothesis'], { hypothesis: text, evidence: text, tool: text, args: { type: 'object' } }),
  },
};

/** Throws if a schema is not valid. */
export function classesOf({ state = {} }: Pick<AgentResource, 'state'>): Classes {
  return new Map(
    Object.entries(state).map(([name, given]) => {
      const spec = given === true ? BUILT_IN[name as keyof typeof BUILT_IN] : given;
      return [name, { ...spec, validator: new Schema(spec.schema), builtIn: given === true }];
    }),
  );
}

export function equipmentFor(classes: Classes): Equipment {
  if (classes.size === 0) return {};
  const lines = [...classes].map(([name, { description = '', schema, readOnly, transitions }]) => {
    const moves = transitions ? ` Allowed changes: ${stringifyJson(transitions)}` : '';
    return `- ${name}${readOnly ? ' (read-only)' : ''}: ${description} ${stringifyJson(schema)}${moves}`;
  });
  const isWritable = [...classes.values()].some(({ readOnly }) => !readOnly);
  return {
    builtIns: ['list_state', 'read_state', ...(isWritable ? ['change_state'] : [])],
    directives: ['This run has state, which outlasts your context: records with ids, in these classes.', ...lines].join(
      '\n',
    ),
  };
}
