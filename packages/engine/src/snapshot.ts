import type { RunState } from './state.ts';
import { extend, isTrail, itemsOf } from './trail.ts';

/** A state without trails, whose links nest too deeply for any serialiser. */
export interface FlatState {
  state: RunState;
  trails: [slice: string, field: string, items: unknown[]][];
}

type Slices = Record<string, Record<string, unknown>>;

function withFields(state: RunState, trails: FlatState['trails'], valueOf: (items: unknown[]) => unknown): RunState {
  const slices = { ...state } as unknown as Slices;
  for (const [slice, field, items] of trails) slices[slice] = { ...slices[slice], [field]: valueOf(items) };
  return slices as unknown as RunState;
}

export function flatten(state: RunState): FlatState {
  const trails: FlatState['trails'] = [];
  for (const [slice, fields] of Object.entries(state as unknown as Slices)) {
    for (const [field, value] of Object.entries(fields)) {
      if (isTrail(value)) trails.push([slice, field, itemsOf(value)]);
    }
  }
  return { state: withFields(state, trails, () => null), trails };
}

export const unflatten = ({ state, trails }: FlatState): RunState =>
  withFields(state, trails, (items) => extend(null, items));
