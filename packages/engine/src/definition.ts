import type {
  AgentResource,
  ForcedCall,
  JsonObject,
  ModelResource,
  Price,
  ToolResource,
  Versioned,
} from '@keelson/contracts';
import type { ArgumentReader, Schema, Subject } from '@keelson/policy';
import type { Call } from './calls/call.ts';
import type { Draft } from './draft.ts';
import type { Classes } from './records/classes.ts';
import type { RunState } from './state.ts';
import type { ToolIndex } from './toolsets/tool-index.ts';
import type { Toolsets } from './toolsets/toolsets.ts';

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
  /** The tokens of a request and its answer together. */
  window: number;
  /** Equal for models that can read each other's reasoning. */
  origin: string;
}

/** What a feature adds to an agent that uses it. */
export interface Equipment {
  builtIns?: readonly string[];
  /** Tools of the tenant that a call may load. */
  loadable?: readonly string[];
  /** They enter the system role, so they hold nothing that was retrieved. */
  directives?: string;
  forced?: readonly ForcedCall[];
}

/** An agent with the tools and models that it had at one revision. */
export interface Definition {
  agent: Versioned<AgentResource>;
  /** The agent's model, then its fallbacks. */
  models: readonly [PricedModel, ...PricedModel[]];
  answerSchema: Schema | undefined;
  toolsets: Toolsets;
  forced: readonly ForcedCall[];
  /** By the name under which the model sees them called. */
  forcedTools: ReadonlyMap<string, GateTool>;
  classes: Classes;
  /** Any tool of the tenant, since one tool may name another to follow its calls up. */
  toolNamed(name: string): GateTool | undefined;
}

/** The directives and tools of one request. */
export interface Toolset {
  system: string;
  /** Those that can be called, by the name under which they are or would be offered. */
  tools: ReadonlyMap<string, GateTool>;
  offers: readonly ToolOffer[];
  /** Those that are offered only once they have been found. */
  hidden: ToolIndex | undefined;
  /** Of the part of the request that is not the conversation. */
  preamble: { digest: string; bytes: number; mix: readonly number[] };
}

/** That of the latest request, by default. */
export const toolsetOf = (
  { lifecycle, context }: RunState,
  { toolsets }: Definition,
  loaded = context.offered,
): Toolset => toolsets.of(lifecycle.run, loaded);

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
