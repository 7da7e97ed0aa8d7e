export { isLeaseActor, leaseActor, principalActor } from './actors.ts';
export { BUILT_IN_TOOLS } from './built-ins/catalog.ts';
export { argsOf, callById, hadNoEffect } from './calls/state.ts';
export { viewContext } from './conversation/context.ts';
export type { Observation } from './conversation/observation.ts';
export { receiveMessage } from './conversation/receive-message.ts';
export { currentRequest, type ModelRequest } from './conversation/request.ts';
export type { Message } from './conversation/state.ts';
export { decide, lostWork } from './decide.ts';
export {
  defineAgent,
  defineTool,
  priceModel,
  toolOf,
  type Definition,
  type GateTool,
  type ToolOffer,
} from './definition.ts';
export { Draft } from './draft.ts';
export type { Delivery, Fact, ModelFailure, ModelResponse, ModelResult } from './facts.ts';
export { cancelRun, resumeRun, startRun, type Pin } from './lifecycle/commands.ts';
export { failRun, type Stop } from './lifecycle/ending.ts';
export { nextStepAt, statusOf, wakeDelayMs } from './schedule.ts';
export { movementsOf, talliesOf, type Movement } from './spending/movements.ts';
export { timeLeftMs } from './spending/limits.ts';
export { costOf } from './spending/price.ts';
export { fold, initialState, type RunState } from './state.ts';
export { isBusy } from './turns/state.ts';
export { viewRun } from './view.ts';
export { claimApproval, decideApproval } from './waits/decide-approval.ts';
export { answerQuestion } from './waits/questions.ts';
export { runIdOfWait } from './waits/state.ts';
export { addLateResult, settleUnknown } from './waits/unknown-outcomes.ts';
export { changedWaits, viewWaitById } from './waits/view.ts';
export type { Voter } from './waits/voters.ts';
export type { BudgetStanding, GateWorld, Meter, World } from './world.ts';
