import { eraseEndUser, eraseRun, putRetention, readRetention } from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const EraseRun = defineCommand(eraseRun);
export const EraseEndUser = defineCommand(eraseEndUser);
export const PutRetention = defineCommand(putRetention);

export const ReadRetention = defineQuery(readRetention);
