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
import { LRUCache } from 'lru-cache';
import { BUILT_IN_TOOLS } from './built-ins/catalog.ts';
import { DESCRIBE_TOOL } from './built-ins/describe-tool.ts';
import { GIVE_UP } from './built-ins/give-up.ts';
import type { Definition, GateTool, PricedModel, Toolset } from './definition.ts';
import { digest } from './digest.ts';

const MOST_TOOLSETS = 200;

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

export function priceModel(resource: Versioned<ModelResource>, price: Price): PricedModel {
  const { provider, api, baseUrl, model } = resource;
  return { resource, price, origin: digest(stringifyJson([provider, api, baseUrl, model])).slice(0, 8) };
}

function toolsetOf(agent: AgentResource, listed: readonly GateTool[]): Toolset {
  const hasDetails = listed.some(({ resource }) => resource?.details ?? resource?.examples);
  const tools = listed.length > 0 ? [...new Set([...listed, GIVE_UP, ...(hasDetails ? [DESCRIBE_TOOL] : [])])] : [];
  const offers = tools.map((tool) => tool.offer);
  const preamble = stringifyJson([agent.directives, offers, agent.output]);
  return {
    tools: new Map(tools.map((tool) => [tool.offer.name, tool])),
    offers,
    preamble: { digest: digest(preamble), bytes: Buffer.byteLength(preamble) },
  };
}

export function defineAgent(
  agent: Versioned<AgentResource>,
  models: Definition['models'],
  findTool: (name: string) => GateTool | undefined,
): Definition {
  const toolNamed = (name: string): GateTool | undefined => BUILT_IN_TOOLS.get(name) ?? findTool(name);
  const toolsets = new LRUCache<string, Toolset, readonly string[]>({
    max: MOST_TOOLSETS,
    memoMethod: (_key, _stale, { context }) =>
      toolsetOf(
        agent,
        [...agent.tools, ...context].flatMap((name) => toolNamed(name) ?? []),
      ),
  });
  return {
    agent,
    models,
    answerSchema: agent.output && new Schema(agent.output),
    toolset: (extraTools) => toolsets.memo(`+${extraTools.join(' ')}`, { context: extraTools }),
    toolNamed,
  };
}
