import { stringifyYaml } from '@/kit/yaml.ts';

interface Schema {
  type?: unknown;
  enum?: unknown[];
  default?: unknown;
  properties?: Record<string, Schema>;
  required?: string[];
}

const SAMPLES = new Map<unknown, unknown>([
  ['number', 1],
  ['integer', 1],
  ['boolean', false],
  ['array', []],
]);

function sampleOf(schema: Schema, omitted: string[] = []): unknown {
  const { type, properties = {}, required = [] } = schema;
  const given = schema.default ?? schema.enum?.[0] ?? SAMPLES.get(type);
  if (given !== undefined) return given;
  if (type !== 'object' && !schema.properties) return 'text';
  const names = (required.length > 0 ? required : Object.keys(properties)).filter((name) => !omitted.includes(name));
  return Object.fromEntries(names.map((name) => [name, sampleOf(properties[name] ?? {})]));
}

/** Arguments to start from, as YAML, without those that Keelson binds. */
export const sampleArguments = ({ input, bind = {} }: { input: object; bind?: object }): string =>
  stringifyYaml(sampleOf({ type: 'object', ...input }, Object.keys(bind)));
