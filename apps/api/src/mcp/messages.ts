import { acceptChanges, readMcpStatus } from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const AcceptChanges = defineCommand(acceptChanges);

export const ReadMcpStatus = defineQuery(readMcpStatus);
