import {
  applyResources,
  deleteResource,
  importOpenApi,
  listResources,
  listVersions,
  readBreaker,
  readResource,
  testConnection,
} from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const ApplyResources = defineCommand(applyResources);
export const DeleteResource = defineCommand(deleteResource);
export const TestConnection = defineCommand(testConnection);

export const ImportOpenApi = defineQuery(importOpenApi);
export const ListResources = defineQuery(listResources);
export const ReadResource = defineQuery(readResource);
export const ReadBreaker = defineQuery(readBreaker);
export const ListVersions = defineQuery(listVersions);
