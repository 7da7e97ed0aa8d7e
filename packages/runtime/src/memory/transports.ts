import { OWN_WORDS, type Delivery } from '@keelson/engine';
import type { Transport } from '@keelson/tools';
import type { Runtime } from '../runtime.ts';
import { refusal, served } from '../tools/served.ts';
import { placeOf } from './place.ts';
import { recall } from './recall.ts';
import { remember } from './remember.ts';

const NO_USER =
  'Memory is kept for each end user, and this run has none (onBehalfOf). Nothing can be remembered or recalled.';

/** Serves the built-in tools for memory. Whose memory it is comes from the run, and never from the model. */
export function memoryTransports(runtime: Runtime): Record<string, Transport> {
  const inPlace = (act: typeof recall, withoutUser: Delivery): Transport =>
    served(runtime, (call, configuration) => {
      const agent = configuration.require('Agent', call.agent);
      const { memory } = agent;
      if (!memory || (memory.readOnly && call.tool.effect !== 'read'))
        return refusal(`The agent's memory setting does not give it ${call.tool.name}.`);
      const place = placeOf(agent, call.userId);
      return place
        ? runtime.database.inTenant(call.tenantId, (tables) => act(tables, call, place, memory))
        : withoutUser;
    });
  return {
    recall: inPlace(recall, { status: 'finished', outcome: 'ok', text: NO_USER, provenance: OWN_WORDS }),
    remember: inPlace(remember, refusal(NO_USER)),
  };
}
