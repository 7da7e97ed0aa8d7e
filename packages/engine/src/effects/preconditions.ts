import { isDeepStrictEqual } from 'node:util';
import { stringifyJson, type Check, type EventData, type Json, type ToolResource } from '@keelson/contracts';
import type { Checked } from '@keelson/policy';
import { argsOf, attemptsOf, succeeded, type Call } from '../calls/call.ts';
import { turnAway } from '../calls/finish.ts';
import { callById } from '../calls/state.ts';
import { resourceOf } from '../definition.ts';
import { digest } from '../digest.ts';
import type { Draft } from '../draft.ts';
import { findLast } from '../trail.ts';
import type { GateWorld } from '../world.ts';
import { evaluatorOf, findingOf, linkArguments, proposeFollowUp, type Finding } from './follow-up.ts';

type Terms = Pick<EventData<'tool.started'>, 'action' | 'ifMatch'>;
type Unchanged = NonNullable<ToolResource['unchanged']>;

const NO_TERMS: Terms = {};

const probesOf = ({ preconditions = [] }: ToolResource): Check[] =>
  preconditions.filter(({ tool }) => tool !== undefined);

function refuse(draft: Draft, callId: string, why: string): undefined {
  turnAway(draft, callById(draft.state, callId), { outcome: 'invalid', result: `The call did not run. ${why}` });
  return undefined;
}

function unmet({ assert, message = assert }: Check, finding: Finding): string {
  return `A precondition ${finding === 'no' ? 'does not hold' : 'could not be checked'}: ${message}`;
}

/** The version of the record in the latest read of it that the model has seen. */
function versionSeen(draft: Draft, call: Call, unchanged: Unchanged, world: GateWorld): Checked<Json> {
  const wanted = linkArguments(draft, call, unchanged, world);
  if (!wanted.ok) return { ok: false, error: `The record that it changes cannot be told: ${wanted.error}` };
  const isOfRecord = ({ tool, args, end }: Call): boolean =>
    tool === unchanged.tool &&
    succeeded(end) &&
    Object.entries(wanted.value).every(([key, value]) => isDeepStrictEqual(args?.[key], value));
  const read = findLast(draft.state.calls.past, isOfRecord);
  if (!read)
    return { ok: false, error: `Read the record first, with ${unchanged.tool} and ${stringifyJson(wanted.value)}.` };
  const version = evaluatorOf(draft, call, world, { result: read.end?.result }).value(unchanged.version);
  return version.ok ? version : { ok: false, error: `The result of ${unchanged.tool} gives no version of the record.` };
}

/** Checks what needs no tool, then proposes the next read that must come first. Tells whether all is met. */
function isMet(draft: Draft, call: Call, tool: ToolResource, world: GateWorld): boolean {
  for (const check of tool.preconditions ?? []) {
    const holds = check.tool !== undefined || evaluatorOf(draft, call, world).holds(check.assert);
    if (!holds) return refuse(draft, call.id, unmet(check, holds === false ? 'no' : 'unsettled')) ?? false;
  }
  const probes = probesOf(tool);
  const probe = probes[call.probesPassed];
  if (probe?.tool !== undefined)
    proposeFollowUp(draft, call, 'precondition', { tool: probe.tool, args: probe.args }, world);
  else if (tool.unchanged?.ifMatch === false && call.probesPassed === probes.length) {
    proposeFollowUp(draft, call, 'reread', tool.unchanged, world);
  } else return true;
  return false;
}

/** The parts of a batch are different actions, even under a key that does not mention their items. */
function actionOf(draft: Draft, call: Call, dedupeKey: string, world: GateWorld): Checked<string> {
  const key = evaluatorOf(draft, call, world).value(dedupeKey);
  if (!key.ok || key.value === null)
    return { ok: false, error: "The tool's dedupeKey could not be worked out from these arguments." };
  return { ok: true, value: digest(stringifyJson([call.tool, key.value, call.only && argsOf(call)])) };
}

/**
 * The last step before a send. Gives its terms, or nothing if the call has ended or now waits for a read.
 * A call that has been tried keeps its terms, since its own first send may be what has changed the record.
 */
export function prepareSend(draft: Draft, call: Call, world: GateWorld): Terms | undefined {
  const tool = resourceOf(world.definition, call);
  const { preconditions, unchanged, dedupeKey } = tool;
  if (!(preconditions ?? unchanged ?? dedupeKey) || call.itemRetries > 0) return NO_TERMS;
  if (attemptsOf(call) > 0) return { action: call.start?.action, ifMatch: call.start?.ifMatch };

  const version = unchanged && versionSeen(draft, call, unchanged, world);
  if (version && !version.ok) return refuse(draft, call.id, version.error);
  const action = dedupeKey === undefined ? undefined : actionOf(draft, call, dedupeKey, world);
  if (action && !action.ok) return refuse(draft, call.id, action.error);
  if (!isMet(draft, call, tool, world)) return undefined;
  const sent = unchanged?.ifMatch ? version?.value : undefined;
  return {
    action: action?.value,
    ifMatch: sent === undefined || typeof sent === 'string' ? sent : stringifyJson(sent),
  };
}

export function weighPrecondition(draft: Draft, call: Call, heard: Call, world: GateWorld): void {
  const check = probesOf(resourceOf(world.definition, call))[call.probesPassed];
  const finding = check ? findingOf(draft, call, heard, check.assert, world) : 'yes';
  draft.add('tool.checked', { callId: call.id, purpose: 'precondition', finding });
  if (check && finding !== 'yes') refuse(draft, call.id, unmet(check, finding));
}

export function weighReread(draft: Draft, call: Call, { tool, end }: Call, world: GateWorld): void {
  const { unchanged } = resourceOf(world.definition, call);
  const seen = unchanged && versionSeen(draft, call, unchanged, world);
  const now =
    unchanged && succeeded(end) && evaluatorOf(draft, call, world, { result: end?.result }).value(unchanged.version);
  const finding = !seen?.ok || !now || !now.ok ? 'unsettled' : isDeepStrictEqual(seen.value, now.value) ? 'yes' : 'no';
  draft.add('tool.checked', { callId: call.id, purpose: 'reread', finding });
  if (finding === 'no')
    refuse(draft, call.id, `The record has changed since it was read. Read it again with ${tool}, and decide anew.`);
  else if (finding === 'unsettled')
    refuse(draft, call.id, `${tool} could not tell whether the record has changed since it was read.`);
}
