import { stringifyJson, suggestion, type EventData, type JsonObject, type Verdict } from '@keelson/contracts';
import { covers, judge, type Checked, type Circumstances, type Judgement } from '@keelson/policy';
import { toolOf, toolsetOf, type GateTool } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { requestApproval } from '../waits/approvals.ts';
import type { GateWorld } from '../world.ts';
import type { Call } from './call.ts';
import { circumstancesOf } from './circumstances.ts';
import { finishCall, turnAway } from './finish.ts';
import { nextProposal } from './order.ts';
import { canSendAlone, splitCall } from './split.ts';
import { callById } from './state.ts';

/** Splits a batch whose items were judged differently, so that those that are allowed need not wait for the others. */
function splitByRuling(draft: Draft, call: Call, { items }: Judgement, world: GateWorld): boolean {
  // A follow-up has one answer for the call that it serves.
  if (!items || call.serves) return false;
  const leaving = [items.allow, items.approve].filter((group) => group.length > 0);
  const groups = [items.block, ...leaving].filter((group) => group.length > 0);
  const tool = toolOf(world.definition, call);
  if (groups.length < 2 || !leaving.every((group) => canSendAlone(call, tool, group))) return false;
  for (const part of splitCall(draft, call, groups)) judgeAgain(draft, part, world);
  return true;
}

const permits = ({ verdict, terms }: Judgement, { approval }: Call): boolean =>
  verdict.ruling === 'allow' || (terms !== undefined && covers(approval, terms));

/** Denies, holds or splits the call as the verdict says, and tells whether it may go on as it is. */
function enforce(draft: Draft, callId: string, judgement: Judgement, world: GateWorld): boolean {
  const call = callById(draft.state, callId);
  const { verdict, terms } = judgement;
  if (permits(judgement, call)) return true;
  if (splitByRuling(draft, call, judgement, world)) return false;
  if (terms) requestApproval(draft, call, verdict, terms, world);
  else {
    const rule = verdict.rules[0]?.id;
    turnAway(draft, call, { outcome: 'denied', rule, result: `Blocked by the rule "${rule}": ${verdict.reason}` });
  }
  return false;
}

const essenceOf = ({ revision, ruling, rules, totals, items, shadow }: Verdict): string =>
  JSON.stringify([revision, ruling, rules, totals, items, shadow]);

function judgeNow(draft: Draft, call: Call, world: GateWorld): Judgement {
  const circumstances = circumstancesOf(draft, call, toolOf(world.definition, call), world.counters);
  return judge(world.rulebook, { ...circumstances, args: call.args ?? {}, only: call.only });
}

/** Whether the policy of now would let the call leave. It records nothing. */
export const mayLeave = (draft: Draft, call: Call, world: GateWorld): boolean =>
  permits(judgeNow(draft, call, world), call);

function judgeAgain(draft: Draft, call: Call, world: GateWorld): boolean {
  const judgement = judgeNow(draft, call, world);
  const { verdict } = judgement;
  if (!call.verdict || essenceOf(call.verdict) !== essenceOf(verdict)) {
    draft.add('tool.judged', { callId: call.id, verdict });
  }
  return enforce(draft, call.id, judgement, world);
}

function exampleOf({ resource }: GateTool): string {
  const [example] = resource?.examples ?? [];
  return example ? `\nArguments that fit look like ${stringifyJson(example.args)}` : '';
}

function readArguments(call: Call, tool: GateTool, circumstances: Circumstances): Checked<JsonObject> {
  if (call.cutOff) return { ok: false, error: 'they were cut off at the limit on output tokens; write less at once' };
  return tool.reader().read(call.arguments, circumstances);
}

/** The one way in for a call, whoever has proposed it. `fault` says why its arguments could not be made. */
export function gate(draft: Draft, call: Call, world: GateWorld, fault = call.fault): void {
  const { tools } = toolsetOf(draft.state, world.definition);
  const tool = call.serves
    ? world.definition.toolNamed(call.name)
    : (call.forced ? world.definition.forcedTools : tools).get(call.name);
  const proposal: EventData<'tool.proposed'> = {
    callId: call.id,
    proposer: (call.serves ?? call.forced) ? 'platform' : 'model',
    serves: call.serves,
    notBefore: call.notBefore || undefined,
    tool: tool?.traits.name ?? call.name,
    version: tool?.version,
    effect: tool?.traits.effect,
    each: tool?.resource?.items?.each,
  };
  const reject = (result: string): void => {
    draft.add('tool.proposed', proposal);
    finishCall(draft, callById(draft.state, call.id), { outcome: 'invalid', result });
  };
  if (!tool) return reject(`There is no tool "${call.name.slice(0, 200)}".${suggestion(call.name, [...tools.keys()])}`);

  const circumstances = circumstancesOf(draft, call, tool, world.counters);
  const args = fault === undefined ? readArguments(call, tool, circumstances) : { ok: false as const, error: fault };
  if (!args.ok) return reject(`The call did not run because of its arguments: ${args.error}${exampleOf(tool)}`);

  const judgement = judge(world.rulebook, { ...circumstances, args: args.value });
  draft.add('tool.proposed', { ...proposal, args: args.value, verdict: judgement.verdict });
  enforce(draft, call.id, judgement, world);
}

/** Validates and judges each new call, so that all of a turn's approvals are asked for at once. */
export function gateProposals(draft: Draft, world: GateWorld): void {
  for (let call = nextProposal(draft.state); call; call = nextProposal(draft.state)) gate(draft, call, world);
}

/** The last look before a send: the policy of now decides, whatever was said when the call was proposed. */
export function clearToLeave(draft: Draft, call: Call, world: GateWorld): boolean {
  const last = draft.events.at(-1);
  const justAllowed =
    last?.type === 'tool.proposed' && last.data.callId === call.id && call.verdict?.ruling === 'allow';
  return justAllowed || judgeAgain(draft, call, world);
}
