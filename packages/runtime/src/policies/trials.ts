import { stringifyJson, suggestion, type JsonObject, type TrialCall, type Verdict } from '@keelson/contracts';
import { BUILT_IN_TOOLS, defineTool, type GateTool } from '@keelson/engine';
import {
  ArgumentReader,
  judge,
  TALLY_UNIT,
  type Circumstances,
  type EarlierCall,
  type Rulebook,
} from '@keelson/policy';
import type { Catalog } from '../resources/catalog.ts';

type TrialTool = Pick<GateTool, 'traits' | 'reader'>;

/** A made-up call that cannot be judged. */
export class BadTrial extends Error {
  readonly path: string;

  constructor(path: string, message: string) {
    super(message);
    this.path = path;
  }
}

/** Totals per user are unknown without a user, as at the gate. They are given as NAME or as POLICY/NAME. */
function countersOf({ user, totals }: TrialCall, counters: string[]): Map<string, number> {
  const namesOf = (counter: string): string[] => {
    const title = counter.split('/').slice(0, -1);
    return [title.join('/'), ...title.slice(-1)];
  };
  const given = new Map(Object.entries(totals ?? {}));
  const known = counters.flatMap(namesOf);
  const stray = [...given.keys()].find((name) => !known.includes(name));
  if (stray !== undefined) {
    const advice = suggestion(stray, known) || ' A total per run is worked out from calls.';
    throw new BadTrial('totals', `There is no total per user "${stray}".${advice}`);
  }
  const valueOf = (counter: string): number => namesOf(counter).flatMap((name) => given.get(name) ?? [])[0] ?? 0;
  return new Map(user || totals ? counters.map((counter) => [counter, Math.round(valueOf(counter) * TALLY_UNIT)]) : []);
}

/** Judges made-up calls as the gate would. */
export class Trials {
  readonly #catalog: Catalog;
  readonly #isOperator: boolean;
  readonly #tools = new Map<string, TrialTool>(BUILT_IN_TOOLS);

  constructor(catalog: Catalog, isOperator: boolean) {
    this.#catalog = catalog;
    this.#isOperator = isOperator;
  }

  /** The first agent that has the tool. */
  agentWith(tool: string): string | undefined {
    return this.#catalog.ofKind('Agent').find(({ tools }) => tools.includes(tool))?.name;
  }

  judge(rulebook: Rulebook, trial: TrialCall): { verdict: Verdict; args: JsonObject } {
    const { agent = '', user = {}, now, run = {}, calls = [] } = trial;
    const { metadata = {}, turns = 1, toolCalls = calls.length, tokens = 0, usd = 0 } = run;
    const tool = this.#toolNamed(trial.tool, 'tool');
    const nowMs = now === undefined ? Date.now() : Date.parse(now);
    const circumstances: Circumstances = {
      tool: tool.traits,
      agent: { name: agent, version: 1 },
      user,
      run: { id: 'trial', mode: 'live', metadata },
      reading: {
        turns,
        toolCalls,
        tokens,
        usd,
        untrusted: run.untrusted || undefined,
        private: run.private || undefined,
      },
      nowMs,
      calls: () => earlier,
      counters: countersOf(trial, rulebook.countersFor(agent, nowMs)),
    };
    const earlier = calls.map((call, index) => this.#earlier(call, index, circumstances));
    const args = tool.reader().read(stringifyJson(trial.args), circumstances);
    if (!args.ok) throw new BadTrial('args', `The tool would not take these arguments: ${args.error}`);
    return { verdict: judge(rulebook, { ...circumstances, args: args.value }).verdict, args: args.value };
  }

  /** An earlier call may give only the arguments that matter, and then they stay as they are. */
  #earlier(call: NonNullable<TrialCall['calls']>[number], index: number, circumstances: Circumstances): EarlierCall {
    const { tool: name, outcome, result } = call;
    const tool = this.#toolNamed(name, `calls[${index}].tool`);
    const read = tool.reader().read(stringifyJson(call.args), { ...circumstances, tool: tool.traits });
    return {
      id: `t${index + 1}c1`,
      tool: name,
      args: read.ok ? read.value : call.args,
      outcome,
      result: result === undefined ? undefined : stringifyJson(result),
      weight: outcome === 'ok' ? 'sent' : 'none',
    };
  }

  #toolNamed(name: string, path: string): TrialTool {
    const tool = this.#tools.get(name) ?? this.#define(name, path);
    this.#tools.set(name, tool);
    return tool;
  }

  /** The operator has no tools, so there a name stands for a write that takes anything. */
  #define(name: string, path: string): TrialTool {
    const resource = this.#catalog.find('Tool', name);
    if (resource) return defineTool({ ...resource, version: 0 });
    if (!this.#isOperator) {
      throw new BadTrial(path, `There is no tool "${name}".${suggestion(name, this.#catalog.namesOf('Tool'))}`);
    }
    const reader = new ArgumentReader({});
    return { traits: { name, effect: 'write', labels: [], builtIn: false }, reader: () => reader };
  }
}
