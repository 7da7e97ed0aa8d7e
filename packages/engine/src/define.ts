import {
  isJsonObject,
  labelsOf,
  linksOf,
  stringifyJson,
  type AgentResource,
  type JsonObject,
  type ModelResource,
  type Price,
  type ToolResource,
  type Versioned,
} from '@keelson/contracts';
import { ArgumentReader, Schema } from '@keelson/policy';
import { BUILT_IN_TOOLS } from './built-ins/catalog.ts';
import type { Definition, Equipment, GateTool, PricedModel } from './definition.ts';
import { digest } from './digest.ts';
import { classesOf, equipmentFor } from './records/classes.ts';
import { Toolsets } from './toolsets/toolsets.ts';

/** For a model of which nothing is known. A provider that takes less says so, and the run then keeps to that. */
const USUAL_WINDOW = 128_000;

const PORTABLE_NAME = /^[A-Za-z_][\w-]{0,63}$/;

/** A name that every provider takes. The suffix keeps `a.b` apart from `a_b`. */
function offeredName(name: string): string {
  if (PORTABLE_NAME.test(name)) return name;
  const readable = name.replace(/[^\w-]/g, '_').replace(/^(?=\d)/, '_');
  return `${readable.slice(0, 55)}_${digest(name).slice(0, 8)}`;
}

function withoutBound({ input, bind = {} }: ToolResource): JsonObject {
  const visible = (key: unknown): boolean => !Object.hasOwn(bind, String(key));
  const schema = { ...input };
  if (isJsonObject(input.properties)) {
    schema.properties = Object.fromEntries(Object.entries(input.properties).filter(([key]) => visible(key)));
  }
  if (Array.isArray(input.required)) schema.required = input.required.filter(visible);
  return schema;
}

/** The schema is compiled when the tool is first called, since an agent may have hundreds that it never uses. */
export function defineTool(resource: Versioned<ToolResource>): GateTool {
  const { name, version, description, effect, input, output, bind, items } = resource;
  let reader: ArgumentReader | undefined;
  let resultSchema: Schema | undefined;
  return {
    traits: { name, effect, labels: labelsOf(resource), builtIn: false },
    version,
    followsUp: items !== undefined || linksOf(resource).length > 0,
    resultSchema: () => output && (resultSchema ??= new Schema(output)),
    offer: { name: offeredName(name), description, schema: withoutBound(resource) },
    resource,
    reader: () => (reader ??= new ArgumentReader(input, bind)),
  };
}

export function priceModel(resource: Versioned<ModelResource>, price: Price, listedWindow = USUAL_WINDOW): PricedModel {
  const { provider, api, baseUrl, model } = resource;
  return {
    resource,
    price,
    window: resource.contextWindow ?? listedWindow,
    origin: digest(stringifyJson([provider, api, baseUrl, model])).slice(0, 8),
  };
}

const joined = (pieces: readonly Equipment[]): Required<Equipment> => ({
  builtIns: pieces.flatMap(({ builtIns = [] }) => builtIns),
  loadable: pieces.flatMap(({ loadable = [] }) => loadable),
  directives: pieces.flatMap(({ directives }) => directives ?? []).join('\n\n'),
  forced: pieces.flatMap(({ forced = [] }) => forced),
});

export function defineAgent(
  agent: Versioned<AgentResource>,
  models: Definition['models'],
  findTool: (name: string) => GateTool | undefined,
  features: readonly Equipment[] = [],
): Definition {
  const toolNamed = (name: string): GateTool | undefined => BUILT_IN_TOOLS.get(name) ?? findTool(name);
  const classes = classesOf(agent);
  const equipment = joined([equipmentFor(classes), ...features, { forced: agent.forced }]);
  const { forced } = equipment;
  return {
    agent,
    models,
    answerSchema: agent.output && new Schema(agent.output),
    toolsets: new Toolsets(agent, equipment, toolNamed),
    forced,
    forcedTools: new Map(forced.flatMap(({ tool }) => toolNamed(tool) ?? []).map((tool) => [tool.offer.name, tool])),
    classes,
    toolNamed,
  };
}
