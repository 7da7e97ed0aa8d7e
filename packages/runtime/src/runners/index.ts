export { openCallFile } from './call-files.ts';
export { answerCall, claimCall } from './claims.ts';
export { pollCalls } from './poll.ts';
export { acceptTools, listRunners, readRunner, registerRunner, removeRunner } from './registry.ts';
export { listRunnerTools } from './runner-tools.ts';
