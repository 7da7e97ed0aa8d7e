import { OWN_WORDS, type Delivery } from '@keelson/engine';
import type { OutgoingCall, Transport } from '@keelson/tools';
import type { Configuration } from '../resources/configuration.ts';
import type { Runtime } from '../runtime.ts';

export const refusal = (text: string): Delivery => ({
  status: 'finished',
  outcome: 'error',
  text,
  provenance: OWN_WORDS,
});

/** The transport of a built-in tool that is safe to repeat. `answer` gets the invocation's own configuration. */
export function served(
  { configurations, logger }: Runtime,
  answer: (call: OutgoingCall, configuration: Configuration) => Delivery | Promise<Delivery>,
): Transport {
  return {
    async send(call: OutgoingCall): Promise<Delivery> {
      try {
        return await answer(call, await configurations.at(call.tenantId, call.revision));
      } catch (err) {
        logger.warn({ err, runId: call.runId, callId: call.callId }, 'A built-in tool failed');
        return { status: 'unknown', outcome: 'error', text: 'Keelson could not reach its database' };
      }
    },
  };
}
