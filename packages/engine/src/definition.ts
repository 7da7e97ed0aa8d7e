import type { AgentResource, JsonObject, ModelResource, Price, ToolResource, Versioned } from '@keelson/contracts';
import type { ArgumentReader, Schema, Subject } from '@keelson/policy';
import type { Call } from './calls/call.ts';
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
  version?: number;
  /** Of a tool whose calls are sent. */
  resource?: ToolResource;
  /** Of a built-in tool that only acts on the log. */
  act?: (draft: Draft, call: Call, definition: Definition) => void;
  /** Whether what comes back from it can bring another call before the gate. */
  followsUp?: boolean;
  reader(): ArgumentReader;
  resultSchema(): Schema | undefined;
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
  answerSchema: Schema | undefined;
  /** The agent's own tools and those that are named. Equal names give the same object. */
  toolset(extraTools: readonly string[]): Toolset;
  /** Any tool of the tenant, since one tool may name another to follow its calls up. */
  toolNamed(name: string): GateTool | undefined;
}

/** The tools of one request. */
export interface Toolset {
  /** By the name under which they are offered. */
  tools: ReadonlyMap<string, GateTool>;
  offers: readonly ToolOffer[];
  /** Of the part of the request that is not the conversation. */
  preamble: { digest: string; bytes: number };
}

export function modelNamed({ models }: Definition, name: string | undefined): PricedModel {
  return models.find((model) => model.resource.name === name) ?? models[0];
}

/** Of a call that has passed the gate. */
export function toolOf(definition: Definition, call: Call): GateTool {
  const tool = definition.toolNamed(call.tool);
  if (!tool) throw new Error(`There is no tool ${call.tool}`);
  return tool;
}

export function resourceOf(definition: Definition, call: Call): ToolResource {
  const { resource } = toolOf(definition, call);
  if (!resource) throw new Error(`Calls to ${call.tool} are not sent`);
  return resource;
}
