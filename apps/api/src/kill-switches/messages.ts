import { liftKillSwitch, listKillSwitches, setKillSwitch } from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const SetKillSwitch = defineCommand(setKillSwitch);
export const LiftKillSwitch = defineCommand(liftKillSwitch);

export const ListKillSwitches = defineQuery(listKillSwitches);
