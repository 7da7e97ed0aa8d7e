import { allFinished } from '../calls/state.ts';
import { forceCalls } from '../context/forcing.ts';
import { makeRoom } from '../context/make-room.ts';
import { measureNextRequest } from '../context/request.ts';
import { noteTimePassed } from '../context/staleness.ts';
import { modelNamed } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { exhaustRun } from '../lifecycle/ending.ts';
import { sizeHold } from '../spending/holds.ts';
import { limitReached, timeLeftMs } from '../spending/limits.ts';
import { parkIfSwitchedOff } from '../waits/kill-switches.ts';
import type { World } from '../world.ts';

/** Asks the model for the next turn, if its worst case fits every limit and budget. */
export function requestModel(draft: Draft, world: World): void {
  const { definition, standings, paused } = world;
  const { state } = draft;
  const { turn, calls, spending, lifecycle } = state;
  if (paused || turn.attempt || !allFinished(calls) || state.waits.open.length > 0) return;
  if (spending.invocation.turns >= lifecycle.invocation.limits.turns) {
    return exhaustRun(draft, limitReached(state, 'turns'), definition);
  }
  if (timeLeftMs(state) <= 0) return exhaustRun(draft, limitReached(state, 'seconds'), definition);
  if (turn.next && turn.next.at > draft.now) return;

  const model = modelNamed(definition, turn.next?.model);
  if (parkIfSwitchedOff(draft, world, { scope: 'model', name: model.resource.name })) return;
  if (!turn.next) noteTimePassed(draft, definition);
  const summary = makeRoom(draft, definition, model);
  if (!summary && forceCalls(draft, world)) return;
  const { inputTokens, mix, hash } = measureNextRequest(draft.state, definition, model, summary);
  const hold = sizeHold(state, model, inputTokens, standings);
  if (hold.fit === 'never') return exhaustRun(draft, hold.stop, definition);
  if (hold.fit === 'later') {
    if (turn.awaitedBudget === null) draft.add('budget.awaited', { budget: hold.budget });
    return;
  }
  const { maxOutputTokens, holdNanos } = hold;
  draft.add('model.requested', {
    model: model.resource.name,
    hash: hash(maxOutputTokens),
    inputTokens,
    maxOutputTokens,
    holdNanos,
    mix,
    summary: summary || undefined,
  });
}
