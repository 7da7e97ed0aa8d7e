import { deleteCredential, listCredentials, putCredential } from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const PutCredential = defineCommand(putCredential);
export const DeleteCredential = defineCommand(deleteCredential);

export const ListCredentials = defineQuery(listCredentials);
