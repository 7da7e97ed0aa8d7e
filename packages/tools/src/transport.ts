import type { JsonObject, RunView, ToolResource } from '@keelson/contracts';
import type { Delivery, RunFile } from '@keelson/engine';

export interface OutgoingCall<Tool extends ToolResource = ToolResource> {
  tenantId: string;
  runId: string;
  callId: string;
  agent: string;
  userId: string | undefined;
  /** The API key whose budget the run spends from. */
  keyId?: string;
  tool: Tool;
  /** Absent for a built-in tool. */
  toolVersion?: number;
  /** The configuration that the run is pinned to. */
  revision: number;
  args: JsonObject;
  /** Counts from 1. */
  attempt: number;
  /** Whether it has been put off before, which is no attempt. */
  wasDeferred?: boolean;
  /** When this send was committed. */
  startedAt?: number;
  /** Epoch milliseconds after which the call must not leave, since another worker may have taken over. */
  sendBy: number;
  /** All of the tenant's secrets, by name. */
  secrets: ReadonlyMap<string, string>;
  /** Fires when the run is cancelled. */
  signal: AbortSignal;
  /** What was read before this time will not do: the run has written since, or the call checks on a write. */
  freshAfter?: number;
  /** The hash of the tool's `dedupeKey`. */
  action?: string;
  /** Of a fallback: the call whose action it carries out. */
  inPlaceOf?: { callId: string; action: string | undefined };
  /** The version of the record that the write is meant for. */
  ifMatch?: string;
  /** Where the tool reports on its job. It is a secret. */
  callbackUrl?: string;
  /** The end user's bearer token for the tool's service. It is a secret. */
  credential?: string;
  /** What the run has read so far, and so what its arguments may carry. */
  taint?: RunView['taint'];
  /** Of a write to memory: whether the agent's check held. */
  confirmed?: boolean;
  /** The files that the run may read or pass on. */
  files?: ReadonlyMap<string, RunFile>;
}

export interface Transport<Tool extends ToolResource = ToolResource> {
  /** Makes one attempt and never rejects. Whether to try again is the engine's decision. */
  send(call: OutgoingCall<Tool>): Promise<Delivery>;
}

/** A tool that is reached in one particular way. */
export type ToolOver<Way extends 'http' | 'mcp' | 'runner'> = ToolResource & Required<Pick<ToolResource, Way>>;

export type HttpCall = OutgoingCall<ToolOver<'http'>>;
export type McpCall = OutgoingCall<ToolOver<'mcp'>>;
