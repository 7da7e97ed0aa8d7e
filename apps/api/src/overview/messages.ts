import { followChanges, listWorkers, readOverview } from '@keelson/runtime';
import { defineQuery } from '../http/bus.ts';

export const ReadOverview = defineQuery(readOverview);
export const FollowChanges = defineQuery(followChanges);
export const ListWorkers = defineQuery(listWorkers);
