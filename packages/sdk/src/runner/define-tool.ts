import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { stringifyJson } from '../json.ts';
import { asAttachment } from './results.ts';
import type { CallContext, CallResult, RunnerTool, ToolError, ToolFields } from './tool.ts';

type JsonSchema = Record<string, unknown>;
type Schema = StandardSchemaV1 | JsonSchema;

type ArgsOf<Input> = Input extends StandardSchemaV1 ? StandardSchemaV1.InferOutput<Input> : Record<string, unknown>;
type ResultOf<Output> = Output extends StandardSchemaV1 ? StandardSchemaV1.InferInput<Output> : unknown;

export interface ToolSpec<Input extends Schema, Output extends Schema> extends Omit<ToolFields, 'input' | 'output'> {
  name: string;
  /** A Standard Schema, such as zod's, or a JSON Schema. */
  input?: Input;
  output?: Output;
  /** For a library that validates and cannot write JSON Schema. */
  jsonSchema?: { input?: JsonSchema; output?: JsonSchema };
  run: (args: ArgsOf<Input>, call: CallContext) => ResultOf<Output> | Promise<ResultOf<Output>>;
}

const isStandard = (schema: Schema | undefined): schema is StandardSchemaV1 =>
  schema !== undefined && '~standard' in schema;

function jsonSchemaOf(spec: ToolSpec<Schema, Schema>, side: 'input' | 'output'): JsonSchema | undefined {
  const schema = spec.jsonSchema?.[side] ?? spec[side];
  if (spec.jsonSchema?.[side] || !isStandard(schema)) return schema as JsonSchema | undefined;
  const { vendor, jsonSchema }: Partial<StandardJSONSchemaV1.Props> = schema['~standard'];
  if (jsonSchema) return jsonSchema[side]({ target: 'draft-2020-12' });
  throw new TypeError(`${spec.name}: This ${vendor} schema cannot write JSON Schema. Give that as jsonSchema.${side}`);
}

const check = async (schema: Schema | undefined, value: unknown): Promise<StandardSchemaV1.Result<unknown>> =>
  isStandard(schema) ? schema['~standard'].validate(value) : { value };

function describeIssue({ path = [], message }: StandardSchemaV1.Issue): string {
  const keys = path.map((segment) => String(typeof segment === 'object' ? segment.key : segment));
  return keys.length > 0 ? `${keys.join('.')}: ${message}` : message;
}

/** By name, since a helper module may have another copy of the SDK. */
const isRefusal = (error: unknown): error is ToolError => error instanceof Error && error.name === 'ToolError';

async function perform({ input, output, run }: ToolSpec<Schema, Schema>, call: CallContext): Promise<CallResult> {
  // The gate has applied the JSON Schema. Refinements and transforms exist only here.
  const args = await check(input, call.args);
  if (args.issues)
    return { outcome: 'error', result: `The arguments are not valid: ${args.issues.map(describeIssue).join('; ')}` };
  try {
    const value = await run(args.value as never, call);
    if (value instanceof Blob) return await asAttachment(value);
    const result = await check(output, value);
    if (result.issues) throw new Error(`The result is not valid: ${result.issues.map(describeIssue).join('; ')}`);
    return { outcome: 'ok', result: output ? stringifyJson(result.value) : result.value };
  } catch (error) {
    if (isRefusal(error)) return { outcome: 'error', result: error.message, ...error.advice };
    throw error;
  }
}

/**
 * Makes a function a tool. Throw a `ToolError` to refuse a call. Any other error may have come after the effect, so
 * it leaves a write `unknown`.
 */
export function defineTool<Input extends Schema = JsonSchema, Output extends Schema = JsonSchema>(
  given: ToolSpec<Input, Output>,
): RunnerTool {
  const spec = given as unknown as ToolSpec<Schema, Schema>;
  const { name, run, jsonSchema: _, ...fields } = spec;
  if (typeof run !== 'function') throw new TypeError(`${name}: A tool needs a function named run`);
  return {
    name,
    definition: { ...fields, input: jsonSchemaOf(spec, 'input'), output: jsonSchemaOf(spec, 'output') },
    perform: (call) => perform(spec, call),
  };
}
