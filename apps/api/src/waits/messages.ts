import { claimApproval, decideApproval, listWaits, readWait, resolveWait } from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const DecideApproval = defineCommand(decideApproval);
export const ClaimApproval = defineCommand(claimApproval);
export const ResolveWait = defineCommand(resolveWait);

export const ListWaits = defineQuery(listWaits);
export const ReadWait = defineQuery(readWait);
