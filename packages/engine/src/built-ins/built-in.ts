import { ArgumentReader } from '@keelson/policy';
import type { GateTool, ToolOffer } from '../definition.ts';

/** A tool that touches only its run. It passes the gate like any other, and then acts on the log instead of being sent. */
export function builtInTool(offer: ToolOffer, act: NonNullable<GateTool['act']>): GateTool {
  let reader: ArgumentReader | undefined;
  return {
    traits: { name: offer.name, effect: 'read', labels: [], builtIn: true },
    offer,
    act,
    reader: () => (reader ??= new ArgumentReader(offer.schema)),
  };
}
