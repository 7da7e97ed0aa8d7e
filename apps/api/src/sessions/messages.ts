import {
  changePassword,
  finishOidc,
  inviteMember,
  join,
  readLink,
  readSession,
  requestReset,
  signIn,
  signOut,
  startOidc,
} from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const SignIn = defineCommand(signIn);
export const SignOut = defineCommand(signOut);
export const ChangePassword = defineCommand(changePassword);
export const RequestReset = defineCommand(requestReset);
export const StartOidc = defineCommand(startOidc);
export const FinishOidc = defineCommand(finishOidc);
export const InviteMember = defineCommand(inviteMember);
export const Join = defineCommand(join);

export const ReadSession = defineQuery(readSession);
export const ReadLink = defineQuery(readLink);
