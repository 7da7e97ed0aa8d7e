import {
  isJsonObject,
  linksOf,
  suggestion,
  TRANSPORTS,
  type Issue,
  type ToolLink,
  type ToolResource,
} from '@keelson/contracts';
import { BUILT_IN_TOOLS } from '@keelson/engine';
import { compileExpression, Schema } from '@keelson/policy';
import { checkHttpTool } from '@keelson/tools';
import type { Catalog } from '../resources/catalog.ts';
import { compiles } from '../resources/compiles.ts';

const ONLY_FOR_WRITES = ['unchanged', 'dedupeKey', 'readBack', 'reconcile', 'compensate'] as const;

const faultIf = (isFault: boolean, path: string, message: string): Issue[] => (isFault ? [{ path, message }] : []);

export function argumentExpressions({ path, args = {} }: Pick<ToolLink, 'path' | 'args'>): [string, string][] {
  if (typeof args === 'string') return [[`${path}.args`, args]];
  return Object.entries(args).map(([key, source]) => [`${path}.args.${key}`, source]);
}

function expressionsOf(tool: ToolResource): [path: string, source: string | undefined][] {
  const { shape, dedupeKey, job, items, unchanged, readBack, reconcile } = tool;
  const asserted = (['preconditions', 'assertions'] as const).flatMap((field) =>
    (tool[field] ?? []).map(({ assert }, index): [string, string] => [`${field}[${index}].assert`, assert]),
  );
  return [
    ...Object.entries({
      shape,
      dedupeKey,
      'job.done': job?.done,
      'job.failed': job?.failed,
      'items.key': items?.key,
      'items.completed': items?.completed,
      'items.failed': items?.failed,
      'items.retry': items?.retry,
      'unchanged.version': unchanged?.version,
      'readBack.assert': readBack?.assert,
      'reconcile.happened': reconcile?.happened,
    }),
    ...asserted,
    ...linksOf(tool).flatMap(argumentExpressions),
  ];
}

function checkExamples({ input, bind = {}, examples = [] }: ToolResource): Issue[] {
  const required = Array.isArray(input.required)
    ? input.required.filter((key) => !Object.hasOwn(bind, key as string))
    : [];
  const schema = examples.length > 0 ? new Schema({ ...input, required }) : undefined;
  return examples.flatMap(({ args }, index) => {
    const checked = schema?.check(args);
    return checked?.ok === false ? { path: `examples[${index}].args`, message: checked.error } : [];
  });
}

const takesQuestion = ({ cache, input: { properties } }: ToolResource): boolean =>
  !cache?.semantic || (isJsonObject(properties) && Object.hasOwn(properties, cache.semantic.argument));

/** Faults that a tool has by itself. */
export function checkTool(tool: ToolResource): Issue[] {
  const { name, input, output, bind = {}, effect } = tool;
  const inputFaults = compiles('input', () => new Schema(input));
  return [
    ...faultIf(BUILT_IN_TOOLS.has(name), 'name', 'This is the name of a built-in tool'),
    ...faultIf(TRANSPORTS.filter((way) => tool[way]).length !== 1, '', `A tool has one of: ${TRANSPORTS.join(', ')}`),
    ...faultIf((input.type ?? 'object') !== 'object', 'input.type', 'Arguments are an object'),
    ...(inputFaults.length > 0 ? inputFaults : checkExamples(tool)),
    ...(output ? compiles('output', () => new Schema(output)) : []),
    ...Object.entries(bind).flatMap(([key, source]) => compiles(`bind.${key}`, () => compileExpression(source))),
    ...expressionsOf(tool).flatMap(([path, source]) =>
      source ? compiles(path, () => compileExpression(source, 'tool')) : [],
    ),
    ...ONLY_FOR_WRITES.flatMap((field) =>
      faultIf(effect === 'read' && tool[field] !== undefined, field, 'A read has no effect for this to be about'),
    ),
    ...faultIf(
      tool.unchanged?.ifMatch === true && !tool.http,
      'unchanged.ifMatch',
      'Only an HTTP tool can be sent If-Match',
    ),
    ...faultIf(!takesQuestion(tool), 'cache.semantic.argument', "Expected the name of one of the input's properties"),
    ...faultIf(tool.cache !== undefined && effect !== 'read', 'cache', 'Only a read can be cached'),
    ...faultIf(
      (tool.cache && tool.items) !== undefined,
      'cache',
      'A result that is read item by item cannot be cached',
    ),
    ...checkHttpTool(tool),
  ];
}

/** A follow-up runs its own tool's checks too, so a ring of them would never end. */
function leadsBack(start: string, from: string, catalog: Catalog, seen = new Set<string>()): boolean {
  const tool = seen.has(from) ? undefined : catalog.find('Tool', from);
  seen.add(from);
  return (
    from === start ||
    (tool !== undefined &&
      linksOf(tool).some((link) => link.path !== 'compensate' && leadsBack(start, link.tool, catalog, seen)))
  );
}

function checkLink(tool: ToolResource, { path, tool: name, args, isProbe }: ToolLink, catalog: Catalog): Issue[] {
  const target = catalog.find('Tool', name);
  if (!target) return [];
  const mustRead = isProbe || tool.effect === 'read';
  const declared = isJsonObject(target.input.properties) ? Object.keys(target.input.properties) : [];
  const unknown =
    typeof args === 'object' && declared.length > 0 ? Object.keys(args).filter((key) => !declared.includes(key)) : [];
  return [
    ...faultIf(mustRead && target.effect !== 'read', path, `"${name}" must be a read to be used here`),
    ...faultIf(isProbe && leadsBack(tool.name, name, catalog), path, `"${name}" leads back to this tool`),
    ...unknown.map((key) => ({
      path: `${path}.args`,
      message: `"${name}" has no argument "${key}".${suggestion(key, declared)}`,
    })),
  ];
}

/** Faults in how a tool uses others. A change to either can cause one. */
export const checkLinks = (tool: ToolResource, catalog: Catalog): Issue[] =>
  linksOf(tool).flatMap((link) => checkLink(tool, link, catalog));
