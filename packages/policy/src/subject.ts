import { parseOutsideJson, type EffectClass, type Json, type JsonObject, type Reading } from '@keelson/contracts';
import { toCel, type Variables } from './expression.ts';

/** Another call of the same run, as far as it has got. Keep its identity while it does not change: work on it is cached. */
export interface EarlierCall {
  id: string;
  tool: string;
  /** What the tool got, or would get. */
  args: JsonObject;
  outcome: string;
  result: string | undefined;
  /** For running totals: it may have had its effect, it is ahead in this turn and not sent yet, or it had none. */
  weight: 'sent' | 'ahead' | 'none';
}

/** Everything but the arguments that a verdict may depend on. */
export interface Circumstances {
  tool: { name: string; effect: EffectClass; labels: string[]; builtIn: boolean };
  agent: { name: string; version: number };
  user: JsonObject;
  run: { id: string; mode: string; metadata: JsonObject };
  reading: Reading;
  nowMs: number;
  /** Called only if a rule or a total needs them. */
  calls: () => readonly EarlierCall[];
  /** The ids, among `calls`, of the other parts of this call's batch. They count in totals, but are not earlier calls. */
  siblings?: readonly string[];
  /** The end user's running totals in millionths, by counter, without this call. One that is missing is unknown. */
  counters: ReadonlyMap<string, number>;
}

/** Some items of a list in the arguments, by their positions. */
export interface Selection {
  each: string;
  items: readonly number[];
}

export interface Subject extends Circumstances {
  /** Always those of the whole batch, so that splitting it takes no part out from under a rule. */
  args: JsonObject;
  only?: Selection;
}

export function variablesOf({ tool, agent, user, run, reading, nowMs }: Circumstances, args: JsonObject): Variables {
  const { turns, toolCalls, tokens, usd, untrusted = false, private: isPrivate = false } = reading;
  return {
    args: toCel(args),
    tool: toCel({ name: tool.name, effect: tool.effect, labels: tool.labels }),
    agent: toCel(agent),
    user: toCel(user),
    run: toCel({
      id: run.id,
      mode: run.mode,
      metadata: run.metadata,
      turns,
      toolCalls,
      tokens,
      usd,
      untrusted,
      private: isPrivate,
    }),
    now: new Date(nowMs),
    calls: undefined,
    totals: undefined,
    item: undefined,
  };
}

/** A result that is JSON is seen as its value, and any other as text. */
export function valueOf(result: string | undefined): Json {
  try {
    return result === undefined ? null : parseOutsideJson(result);
  } catch {
    return result ?? null;
  }
}

const converted = new WeakMap<EarlierCall, unknown>();

export function celCall(call: EarlierCall): unknown {
  const { id, tool, args, outcome, result } = call;
  if (!converted.has(call)) converted.set(call, toCel({ id, tool, args, outcome, result: valueOf(result) }));
  return converted.get(call);
}
