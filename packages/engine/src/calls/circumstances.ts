import { stringifyJson, toUsd, type Purpose, type Reading } from '@keelson/contracts';
import type { Circumstances, EarlierCall } from '@keelson/policy';
import { stain, type Conversation } from '../conversation/state.ts';
import type { GateTool } from '../definition.ts';
import type { Draft } from '../draft.ts';
import { talliesOf } from '../spending/movements.ts';
import type { RunState } from '../state.ts';
import { itemsOf } from '../trail.ts';
import type { World } from '../world.ts';
import { argsOf, hadNoEffect, type Call } from './call.ts';

/** These ask after a call that has left, and carry nothing that did not leave with it. */
const AFTERWARDS: ReadonlySet<Purpose | undefined> = new Set(['poll', 'reconcile', 'read_back'] as const);

const UNTAINTED = { untrusted: false, private: false };

const views = new WeakMap<Call, EarlierCall>();

function asEarlier(call: Call): EarlierCall {
  const { id, tool, end, sends } = call;
  const view = views.get(call) ?? {
    id,
    tool,
    args: argsOf(call),
    outcome: end?.outcome ?? 'pending',
    result: end?.result,
    weight: end && hadNoEffect(end) ? 'none' : sends > 0 ? 'sent' : end ? 'none' : 'ahead',
  };
  views.set(call, view);
  return view;
}

/** The calls before this one, and any after it in its turn that has overtaken it. */
function callsBeside({ calls }: RunState, { id, serves }: Call): EarlierCall[] {
  const found = calls.current.findIndex((call) => call.id === id || call.id === serves?.callId);
  const position = found < 0 || serves?.purpose === 'compensation' ? Infinity : found;
  const replaced = serves?.purpose === 'fallback' ? serves.callId : undefined;
  const beside = calls.current.filter(
    (call, index) => call.id !== id && call.id !== replaced && (index < position || call.sends > 0),
  );
  return [...itemsOf(calls.past), ...itemsOf(calls.served), ...beside].filter((call) => call.args).map(asEarlier);
}

/** The ledger's values do not have this commit yet, and must not have the call itself if it was sent before. */
function countersFor(draft: Draft, call: Call, read: World['counters']): World['counters'] {
  if (read.size === 0) return read;
  const pending = talliesOf(draft.events);
  return new Map([...read].map(([key, value]) => [key, value + (pending.get(key) ?? 0) - (call.tallies?.[key] ?? 0)]));
}

/** To pass a file on counts as having read it, also before the model has been told of it, as after a reviewer's edit. */
function taintOf({ taint, files }: Conversation, call: Call): Conversation['taint'] {
  if (files.size === 0) return taint;
  const given = call.args ? stringifyJson(call.args) : call.arguments;
  return [...files.values()].reduce(
    (sum, file) => (given.includes(file.id) ? stain(sum, file.provenance) : sum),
    taint,
  );
}

function readingOf({ spending, conversation }: RunState, call: Call): Reading {
  const taint = AFTERWARDS.has(call.serves?.purpose) ? UNTAINTED : taintOf(conversation, call);
  const { turns, toolCalls, inputTokens, outputTokens, nanos } = spending.run;
  const tokens = inputTokens + outputTokens;
  return {
    turns,
    toolCalls,
    tokens,
    usd: toUsd(nanos),
    untrusted: taint.untrusted || undefined,
    private: taint.private || undefined,
  };
}

export function circumstancesOf(draft: Draft, call: Call, tool: GateTool, counters: World['counters']): Circumstances {
  const { state } = draft;
  const { run, invocation } = state.lifecycle;
  let calls: EarlierCall[] | undefined;
  return {
    tool: tool.traits,
    agent: { name: run.agent, version: invocation.agentVersion },
    user: run.user ?? {},
    run: { id: state.id, mode: run.mode, metadata: run.metadata ?? {} },
    reading: readingOf(state, call),
    nowMs: draft.now,
    calls: () => (calls ??= callsBeside(state, call)),
    siblings:
      call.only && state.calls.current.flatMap(({ id, proposalId }) => (proposalId === call.proposalId ? id : [])),
    counters: countersFor(draft, call, counters),
  };
}
