import type { KillSwitch } from '@keelson/contracts';
import type { Draft } from '../draft.ts';
import type { RunState } from '../state.ts';
import type { World } from '../world.ts';
import { closeWait } from './close.ts';
import { nextWaitId } from './state.ts';

type Target = { scope: 'tool' | 'model'; name: string };

/** The switch that covers the target or its run, if one does. */
export function switchOver(
  { lifecycle }: RunState,
  switches: World['switches'],
  target: Target,
): KillSwitch | undefined {
  return switches.find(
    ({ scope, name }) =>
      scope === 'tenant' || name === (scope === 'agent' ? lifecycle.run.agent : scope === target.scope && target.name),
  );
}

/** Opens a wait in place of the request or call, if a switch covers it or its run. */
export function parkIfSwitchedOff(draft: Draft, { switches }: World, target: Target, callId?: string): boolean {
  const { state } = draft;
  const on = switchOver(state, switches, target);
  if (!on) return false;
  const reason = `A kill switch is on for the ${on.scope}${on.name ? ` "${on.name}"` : ''}: ${on.reason}`;
  draft.add('wait.opened', { waitId: nextWaitId(state), kind: 'kill_switch', callId, reason, killSwitchId: on.id });
  return true;
}

export function unparkLifted(draft: Draft, { switches }: World): void {
  for (const wait of draft.state.waits.open) {
    if (wait.kind === 'kill_switch' && !switches.some(({ id }) => id === wait.killSwitchId))
      closeWait(draft, wait, 'lifted');
  }
}
