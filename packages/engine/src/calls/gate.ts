import { isDeepStrictEqual } from 'node:util';
import { suggestion, toUsd, type JsonObject } from '@keelson/contracts';
import { judge, type Checked, type Judgement, type Subject } from '@keelson/policy';
import type { Definition, GateTool } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { requestApproval } from '../waits/approvals.ts';
import type { World } from '../world.ts';
import { finishCall, turnAway } from './finish.ts';
import { nextProposal } from './order.ts';
import { callById, type Call } from './state.ts';

function subjectOf({ state, now }: Draft, tool: GateTool): Omit<Subject, 'args'> {
  const { run, invocation } = state.lifecycle;
  const { turns, toolCalls, inputTokens, outputTokens, nanos } = state.spending.run;
  const tokens = inputTokens + outputTokens;
  return {
    tool: tool.traits,
    agent: { name: run.agent, version: invocation.agentVersion },
    user: run.user ?? {},
    run: { id: state.id, mode: run.mode, metadata: run.metadata ?? {}, turns, toolCalls, tokens, usd: toUsd(nanos) },
    taint: state.conversation.taint,
    nowMs: now,
  };
}

export function toolOf({ tools }: Definition, call: Call): GateTool {
  const tool = tools.get(call.name);
  if (!tool) throw new Error(`The agent has no tool ${call.name}`);
  return tool;
}

/** An approval covers the rules and the quorum that it was given under, and nothing stricter. */
function isApproved({ approval }: Call, { verdict, quorum }: Judgement): boolean {
  if (!approval || approval.votes < quorum) return false;
  return verdict.rules.every((rule) =>
    approval.rules.some(({ id, policy }) => id === rule.id && policy === rule.policy),
  );
}

/** Denies or holds the call as the verdict says, and tells whether it may go on. */
function enforce(draft: Draft, call: Call, judgement: Judgement): boolean {
  const { ruling, rules, reason } = judgement.verdict;
  if (ruling === 'allow' || (ruling === 'approve' && isApproved(call, judgement))) return true;
  if (ruling === 'approve') requestApproval(draft, call, judgement);
  else {
    const rule = rules[0]?.id;
    turnAway(draft, call, { outcome: 'denied', rule, result: `Blocked by the rule "${rule}": ${reason}` });
  }
  return false;
}

function readArguments(call: Call, tool: GateTool, subject: Omit<Subject, 'args'>): Checked<JsonObject> {
  if (call.cutOff) return { ok: false, error: 'they were cut off at the limit on output tokens; write less at once' };
  return tool.reader().read(call.arguments, subject);
}

function gate(draft: Draft, call: Call, { definition, rulebook }: World): void {
  const tool = definition.tools.get(call.name);
  const proposal = {
    callId: call.id,
    proposer: 'model' as const,
    tool: tool?.traits.name ?? call.name,
    version: tool?.resource?.version,
    effect: tool?.traits.effect,
  };
  const reject = (result: string): void => {
    draft.add('tool.proposed', proposal);
    finishCall(draft, callById(draft.state, call.id), { outcome: 'invalid', result });
  };
  if (!tool)
    return reject(
      `There is no tool "${call.name.slice(0, 200)}".${suggestion(call.name, [...definition.tools.keys()])}`,
    );

  const subject = subjectOf(draft, tool);
  const args = readArguments(call, tool, subject);
  if (!args.ok) return reject(`The call did not run because of its arguments: ${args.error}`);

  const judgement = judge(rulebook, { ...subject, args: args.value });
  draft.add('tool.proposed', { ...proposal, args: args.value, verdict: judgement.verdict });
  enforce(draft, callById(draft.state, call.id), judgement);
}

/** Validates and judges each new call, so that all of a turn's approvals are asked for at once. */
export function gateProposals(draft: Draft, world: World): void {
  for (let call = nextProposal(draft.state); call; call = nextProposal(draft.state)) gate(draft, call, world);
}

/** The last look before a send: the policy of now decides, whatever was said when the call was proposed. */
export function clearToLeave(draft: Draft, call: Call, { definition, rulebook }: World): boolean {
  const last = draft.events.at(-1);
  const justAllowed =
    last?.type === 'tool.proposed' && last.data.callId === call.id && call.verdict?.ruling === 'allow';
  if (justAllowed) return true;

  const judgement = judge(rulebook, { ...subjectOf(draft, toolOf(definition, call)), args: call.args ?? {} });
  if (!isSameVerdict(call, judgement)) draft.add('tool.judged', { callId: call.id, verdict: judgement.verdict });
  return enforce(draft, callById(draft.state, call.id), judgement);
}

function isSameVerdict({ verdict: old }: Call, { verdict }: Judgement): boolean {
  return (
    old?.revision === verdict.revision && old.ruling === verdict.ruling && isDeepStrictEqual(old.rules, verdict.rules)
  );
}
