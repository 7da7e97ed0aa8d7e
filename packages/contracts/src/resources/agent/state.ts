import { z } from 'zod';
import { strict } from '../../problem.ts';
import { jsonObject, name } from '../../values.ts';

export const BUILT_IN_CLASSES = ['tasks', 'findings', 'ruled_out'] as const;

const value = z.union([z.string(), z.number(), z.boolean()]);

const transition = strict({
  field: z.string().min(1),
  from: value.optional().describe('Without it, this is for a record that does not have the field yet'),
  to: z.array(value),
});

const stateClass = strict({
  description: z.string().max(2000).optional(),
  schema: jsonObject.describe('JSON Schema of one record'),
  readOnly: z.boolean().optional().describe('Only callers change it'),
  transitions: z
    .array(transition)
    .max(200)
    .optional()
    .describe('The only changes that the agent may make to these fields'),
}).meta({ id: 'StateClass' });
export type StateClassSpec = z.infer<typeof stateClass>;

export const stateClasses = z
  .record(name, z.union([z.literal(true), stateClass], { error: 'Expected a class with a schema, or true' }))
  .describe(`By name. \`true\` gives one of those that are built in: ${BUILT_IN_CLASSES.join(', ')}`);

/** By class and then by id. */
export const records = z.record(name, z.record(name, jsonObject)).meta({ id: 'Records' });

export const recordChanges = z.record(name, z.record(name, z.union([z.null(), jsonObject])));
export type RecordChanges = z.infer<typeof recordChanges>;
