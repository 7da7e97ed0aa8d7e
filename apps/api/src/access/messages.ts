import {
  addMember,
  createKey,
  createTenant,
  listKeys,
  listMembers,
  listTenants,
  readCaller,
  removeMember,
  revokeKey,
  updateMember,
  type Runtime,
} from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const CreateTenant = defineCommand(createTenant);
export const CreateKey = defineCommand(createKey);
export const RevokeKey = defineCommand(revokeKey);
export const AddMember = defineCommand(addMember);
export const UpdateMember = defineCommand(updateMember);
export const RemoveMember = defineCommand(removeMember);

export const ReadCaller = defineQuery(readCaller);
export const ListMembers = defineQuery(listMembers);
export const ListTenants = defineQuery(listTenants);
export const ListKeys = defineQuery(listKeys);
export const ReadSigningKeys = defineQuery(async ({ signer }: Runtime): Promise<object> => signer.jwks());
