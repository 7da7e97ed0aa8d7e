import {
  isJsonObject,
  stringifyJson,
  type AgentResource,
  type JsonObject,
  type ModelResource,
  type Price,
  type ToolResource,
  type Versioned,
} from '@keelson/contracts';
import { ArgumentReader, Schema, type Subject } from '@keelson/policy';
import { GIVE_UP } from './built-ins/give-up.ts';
import type { Call } from './calls/state.ts';
import { digest } from './digest.ts';
import type { Draft } from './draft.ts';

/** A tool as a model is told of it. */
export interface ToolOffer {
  name: string;
  description: string;
  schema: JsonObject;
}

/** A tool as the gate knows it. */
export interface GateTool {
  traits: Subject['tool'];
  offer: ToolOffer;
  /** Absent for a built-in tool. */
  resource?: Versioned<ToolResource>;
  /** What a built-in tool does. */
  act?: (draft: Draft, call: Call) => void;
  reader(): ArgumentReader;
}

export interface PricedModel {
  resource: Versioned<ModelResource>;
  price: Price;
  /** Equal for models that can read each other's reasoning. */
  origin: string;
}

/** An agent with the tools and models that it had at one revision. */
export interface Definition {
  agent: Versioned<AgentResource>;
  /** The agent's model, then its fallbacks. */
  models: readonly [PricedModel, ...PricedModel[]];
  /** By the name under which they are offered. */
  tools: ReadonlyMap<string, GateTool>;
  offers: readonly ToolOffer[];
  answerSchema: Schema | undefined;
  /** Of the part of every request that is not the conversation. */
  preamble: { digest: string; bytes: number };
}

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
  const { name, description, effect, labels, input, bind } = resource;
  let reader: ArgumentReader | undefined;
  return {
    traits: { name, effect, labels, builtIn: false },
    offer: { name: offeredName(name), description, schema: withoutBound(resource) },
    resource,
    reader: () => (reader ??= new ArgumentReader(input, bind)),
  };
}

export function priceModel(resource: Versioned<ModelResource>, price: Price): PricedModel {
  const { provider, api, baseUrl, model } = resource;
  return { resource, price, origin: digest(stringifyJson([provider, api, baseUrl, model])).slice(0, 8) };
}

export function defineAgent(
  agent: Versioned<AgentResource>,
  models: Definition['models'],
  own: GateTool[],
): Definition {
  const tools = own.length > 0 ? [...new Set([...own, GIVE_UP])] : [];
  const offers = tools.map((tool) => tool.offer);
  const preamble = stringifyJson([agent.directives, offers, agent.output]);
  return {
    agent,
    models,
    tools: new Map(tools.map((tool) => [tool.offer.name, tool])),
    offers,
    answerSchema: agent.output && new Schema(agent.output),
    preamble: { digest: digest(preamble), bytes: Buffer.byteLength(preamble) },
  };
}

export function modelNamed({ models }: Definition, name: string | undefined): PricedModel {
  return models.find((model) => model.resource.name === name) ?? models[0];
}

export function toolOf({ tools }: Definition, call: Call): GateTool {
  const tool = tools.get(call.name);
  if (!tool) throw new Error(`The agent has no tool ${call.name}`);
  return tool;
}
