import { putQuota, readQuota } from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const PutQuota = defineCommand(putQuota);

export const ReadQuota = defineQuery(readQuota);
