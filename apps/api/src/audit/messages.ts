import { exportLog, listAudit, readLogKey } from '@keelson/runtime';
import { defineQuery } from '../http/bus.ts';

export const ListAudit = defineQuery(listAudit);
export const ExportLog = defineQuery(exportLog);
export const ReadLogKey = defineQuery(readLogKey);
