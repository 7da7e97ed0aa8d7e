import { toolResource } from '@keelson/contracts';
import { ArgumentReader } from '@keelson/policy';
import type { GateTool, ToolOffer } from '../definition.ts';

type Effect = 'read' | 'idempotent';

function builtIn(offer: ToolOffer, effect: Effect = 'read'): GateTool {
  let reader: ArgumentReader | undefined;
  return {
    traits: { name: offer.name, effect, labels: [], builtIn: true },
    offer,
    reader: () => (reader ??= new ArgumentReader(offer.schema)),
    resultSchema: () => undefined,
  };
}

/** A tool that touches only its run. It passes the gate like any other, and then acts on the log instead of being sent. */
export const builtInTool = (offer: ToolOffer, act: NonNullable<GateTool['act']>): GateTool => ({
  ...builtIn(offer),
  act,
});

/** A tool for something that Keelson stores outside the log. Its calls are sent, to the platform itself. */
export function servedTool(offer: ToolOffer, effect: Effect = 'read'): GateTool {
  const { name, description, schema: input } = offer;
  return {
    ...builtIn(offer, effect),
    resource: toolResource.parse({ kind: 'Tool', name, description, input, effect }),
  };
}
