import { createKey, createTenant, listKeys, listTenants, revokeKey, type Runtime } from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const CreateTenant = defineCommand(createTenant);
export const CreateKey = defineCommand(createKey);
export const RevokeKey = defineCommand(revokeKey);

export const ListTenants = defineQuery(listTenants);
export const ListKeys = defineQuery(listKeys);
export const ReadSigningKeys = defineQuery(async ({ signer }: Runtime): Promise<object> => signer.jwks());
