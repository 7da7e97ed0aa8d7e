import type { JsonObject, ToolResource } from '@keelson/contracts';
import type { Delivery } from '@keelson/engine';

export interface OutgoingCall {
  tenantId: string;
  runId: string;
  callId: string;
  agent: string;
  userId: string | undefined;
  tool: ToolResource;
  args: JsonObject;
  /** Counts from 1. */
  attempt: number;
  /** Epoch milliseconds after which the call must not leave, since another worker may have taken over. */
  sendBy: number;
  /** All of the tenant's secrets, by name. */
  secrets: ReadonlyMap<string, string>;
  /** Fires when the run is cancelled. */
  signal: AbortSignal;
}

export interface Transport {
  /** Makes one attempt and never rejects. Whether to try again is the engine's decision. */
  send(call: OutgoingCall): Promise<Delivery>;
}
