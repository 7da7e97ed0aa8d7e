import {
  awaitRest,
  cancelRun,
  cancelRuns,
  changeState,
  compensateRun,
  readContext,
  followRun,
  freeAction,
  listDeadLetters,
  listEvents,
  listRuns,
  readRun,
  readRunAt,
  receiveCallback,
  resumeRun,
  sendMessage,
  submitRun,
} from '@keelson/runtime';
import { defineCommand, defineQuery } from '../http/bus.ts';

export const StartRun = defineCommand(submitRun);
export const SendMessage = defineCommand(sendMessage);
export const CancelRun = defineCommand(cancelRun);
export const CancelRuns = defineCommand(cancelRuns);
export const ResumeRun = defineCommand(resumeRun);
export const ChangeState = defineCommand(changeState);
export const CompensateRun = defineCommand(compensateRun);
export const FreeAction = defineCommand(freeAction);
export const ReceiveCallback = defineCommand(receiveCallback);

export const ReadRun = defineQuery(readRun);
export const AwaitRest = defineQuery(awaitRest);
export const ListRuns = defineQuery(listRuns);
export const ReadRunAt = defineQuery(readRunAt);
export const ReadContext = defineQuery(readContext);
export const ListEvents = defineQuery(listEvents);
export const FollowRun = defineQuery(followRun);
export const ListDeadLetters = defineQuery(listDeadLetters);
