import { listAllowances, putCaps, readCaps, readUsage } from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const PutCaps = defineCommand(putCaps);

export const ReadCaps = defineQuery(readCaps);
export const ListAllowances = defineQuery(listAllowances);
export const ReadUsage = defineQuery(readUsage);
