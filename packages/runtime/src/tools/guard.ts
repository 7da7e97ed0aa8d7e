import type { Delivery } from '@keelson/engine';
import type { OutgoingCall } from '@keelson/tools';

/** Stands between the gate and the transport, for the tools that ask for it. Each step may answer in place of the tool. */
export interface Guard {
  applies(call: OutgoingCall): boolean;
  /** Adds what the call needs. It changes nothing, since it is done again when a runner claims the call. */
  prepare?(call: OutgoingCall): Promise<OutgoingCall | Delivery> | OutgoingCall | Delivery;
  admit?(call: OutgoingCall): Promise<Delivery | undefined>;
  /** Has the prepared call and the transport's answer, and may give another in its place. */
  review?(call: OutgoingCall, delivery: Delivery): Promise<Delivery>;
  /** Hears how an attempt that it admitted went. A worker that dies does not tell it. */
  note?(call: OutgoingCall, delivery: Delivery): Promise<void>;
}
