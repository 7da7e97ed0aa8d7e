import type { EffectClass, JsonObject } from '@keelson/contracts';
import { toCel, type Variables } from './expression.ts';

/** What the proposer had read when it proposed a call. */
export interface Taint {
  untrusted: boolean;
  private: boolean;
}

/** Everything about a call that a verdict may depend on. */
export interface Subject {
  args: JsonObject;
  tool: { name: string; effect: EffectClass; labels: string[]; builtIn: boolean };
  agent: { name: string; version: number };
  user: JsonObject;
  run: {
    id: string;
    mode: string;
    metadata: JsonObject;
    turns: number;
    toolCalls: number;
    tokens: number;
    usd: number;
  };
  taint: Taint;
  nowMs: number;
}

export function variablesOf({ args, tool, agent, user, run, nowMs }: Subject): Variables {
  return {
    args: toCel(args),
    tool: toCel({ name: tool.name, effect: tool.effect, labels: tool.labels }),
    agent: toCel(agent),
    user: toCel(user),
    run: toCel(run),
    now: new Date(nowMs),
  };
}
