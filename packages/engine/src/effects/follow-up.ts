import { isJsonObject, stringifyJson, type JsonObject, type Link, type Purpose } from '@keelson/contracts';
import { Evaluator, type Checked, type Heard } from '@keelson/policy';
import { argsOf, succeeded, type Call } from '../calls/call.ts';
import { circumstancesOf } from '../calls/circumstances.ts';
import { gate } from '../calls/gate.ts';
import { followUpCall } from '../calls/state.ts';
import { toolOf } from '../definition.ts';
import type { Draft } from '../draft.ts';
import type { GateWorld } from '../world.ts';

/** Evaluates a tool's own expressions about a call. `result` is what has just been heard, and `answer` the call's own. */
export function evaluatorOf(draft: Draft, call: Call, world: GateWorld, heard: Heard = {}): Evaluator {
  const circumstances = circumstancesOf(draft, call, toolOf(world.definition, call), world.counters);
  const answer = (call.answer ?? call.end)?.result ?? heard.result;
  return new Evaluator(circumstances, argsOf(call), {
    result: answer,
    answer,
    location: call.answer?.location,
    ...heard,
  });
}

/** Whether a condition holds of a follow-up's result. One that failed or was cut settles nothing. */
export function findingOf(draft: Draft, call: Call, { end }: Call, condition: string, world: GateWorld): Finding {
  if (!end || !succeeded(end) || end.accepted || end.omittedBytes) return 'unsettled';
  const holds = evaluatorOf(draft, call, world, { result: end.result }).holds(condition);
  return holds === undefined ? 'unsettled' : holds ? 'yes' : 'no';
}

export type Finding = 'yes' | 'no' | 'unsettled';

export function linkArguments(
  draft: Draft,
  call: Call,
  { args }: Link,
  world: GateWorld,
  heard?: Heard,
): Checked<JsonObject> {
  if (args === undefined) return { ok: true, value: argsOf(call) };
  const evaluator = evaluatorOf(draft, call, world, heard);
  if (typeof args === 'string') {
    const whole = evaluator.value(args);
    if (!whole.ok) return whole;
    return isJsonObject(whole.value) ? { ok: true, value: whole.value } : { ok: false, error: 'they are not a map' };
  }
  const value: JsonObject = {};
  for (const [key, source] of Object.entries(args)) {
    const one = evaluator.value(source);
    if (!one.ok) return { ok: false, error: `"${key}" could not be worked out (${one.error})` };
    value[key] = one.value;
  }
  return { ok: true, value };
}

/** Proposes a call on behalf of another. A run that is being cancelled proposes nothing. */
export function proposeFollowUp(
  draft: Draft,
  call: Call,
  purpose: Purpose,
  link: Link,
  world: GateWorld,
  notBefore = 0,
): void {
  const { state } = draft;
  if (state.lifecycle.cancel) return;
  const args = linkArguments(draft, call, link, world);
  const id = `${call.id}-${purpose}${state.seq + 1}`;
  const followUp = followUpCall(
    state,
    id,
    link.tool,
    { callId: call.id, purpose },
    args.ok ? stringifyJson(args.value) : '',
  );
  gate(draft, { ...followUp, notBefore }, world, args.ok ? undefined : args.error);
}

/** For a person: why a follow-up settled nothing. */
export function troubleWith({ tool, end }: Call): string {
  if (succeeded(end)) return `The answer of ${tool} could not be read: ${end?.result.slice(0, 500)}`;
  return `${tool} gave no answer: ${end?.result.slice(0, 500)}`;
}
