import { deleteSecret, listSecrets, putSecret } from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const PutSecret = defineCommand(putSecret);
export const DeleteSecret = defineCommand(deleteSecret);

export const ListSecrets = defineQuery(listSecrets);
