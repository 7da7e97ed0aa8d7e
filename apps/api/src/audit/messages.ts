import { listAudit } from '@keelson/runtime';
import { defineQuery } from '../http/bus.ts';

export const ListAudit = defineQuery(listAudit);
