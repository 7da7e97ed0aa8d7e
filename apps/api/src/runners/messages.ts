import {
  acceptTools,
  answerCall,
  claimCall,
  listRunners,
  listRunnerTools,
  openCallFile,
  pollCalls,
  readRunner,
  registerRunner,
  removeRunner,
} from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const RegisterRunner = defineCommand(registerRunner);
export const RemoveRunner = defineCommand(removeRunner);
export const AcceptTools = defineCommand(acceptTools);
export const PollCalls = defineCommand(pollCalls);
export const ClaimCall = defineCommand(claimCall);
export const AnswerCall = defineCommand(answerCall);

export const ListRunners = defineQuery(listRunners);
export const ReadRunner = defineQuery(readRunner);
export const ListRunnerTools = defineQuery(listRunnerTools);
export const OpenCallFile = defineQuery(openCallFile);
