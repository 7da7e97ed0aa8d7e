import { setTimeout as sleep } from 'node:timers/promises';
import { ScriptedModel, type ModelRequest, type Reply } from '../model/scripted-model.ts';
import { dropConnection, ToolWorld, type Delivery } from '../tool-world.ts';
import type { Dice } from './dice.ts';
import { MODEL, TOOLS, type ToolName, type Workload } from './workload.ts';

/** One request that reached the tool server. */
export interface LedgerEntry {
  tool: ToolName;
  args: { ref: string; amount: number };
  idempotencyKey: string;
  at: number;
}

/** The share of first attempts whose connection is dropped once the work is done. */
const DROPPED = 0.01;
const LATENCY_MS = { least: 20, most: 200 };

/** The model and the tools, with their own records of what reached them. */
export class Outside {
  /** By the call's `ref`. */
  readonly ledger = new Map<string, LedgerEntry[]>();
  /** How many answers the model would bill for, by the run's number. */
  readonly answers = new Map<number, number>();
  readonly urls: Record<ToolName | 'model', string>;
  readonly #dice: Dice;
  readonly #workload: Workload;
  readonly #servers: [ScriptedModel, ToolWorld];

  private constructor(dice: Dice, workload: Workload, [models, tools]: [ScriptedModel, ToolWorld]) {
    this.#dice = dice;
    this.#workload = workload;
    this.#servers = [models, tools];
    const serve = (tool: string): string[] => [tool, tools.serve((call) => this.#receive(tool as ToolName, call)).url];
    const model = models.serve((request) => this.#answer(request)).baseUrl;
    this.urls = { ...Object.fromEntries(Object.keys(TOOLS).map(serve)), model };
  }

  static async start(dice: Dice, workload: Workload): Promise<Outside> {
    return new Outside(dice, workload, await Promise.all([ScriptedModel.start(), ToolWorld.start()]));
  }

  async stop(): Promise<void> {
    await Promise.all(this.#servers.map((server) => server.stop()));
  }

  async #answer({ messages, turn }: ModelRequest): Promise<Reply> {
    const input = messages.find(({ role }) => role === 'user')?.content;
    const number = Number(/Run (\d+)/.exec(JSON.stringify(input))?.[1]);
    const asked = this.answers.get(number) ?? 0;
    this.answers.set(number, asked + 1);
    const dice = this.#dice.for('answer', number, asked);
    await sleep(dice.for('latency').between(LATENCY_MS.least, LATENCY_MS.most));
    const calls = this.#workload.runs[number]?.turns[turn]?.map(({ tool, args }) => ({ name: tool, args }));
    const breaks = dice.fraction < DROPPED ? 'cut' : undefined;
    return { ...(calls ? { calls } : { text: 'Done' }), usage: MODEL.usage, breaks };
  }

  async #receive(tool: ToolName, delivery: Delivery): Promise<unknown> {
    const args = delivery.args as LedgerEntry['args'];
    const entry = { tool, args, idempotencyKey: String(delivery.headers['idempotency-key']), at: Date.now() };
    const earlier = this.ledger.get(args.ref) ?? [];
    this.ledger.set(args.ref, [...earlier, entry]);
    const dice = this.#dice.for('delivery', args.ref);
    await sleep(dice.for('latency').between(LATENCY_MS.least, LATENCY_MS.most));
    return earlier.length === 0 && dice.fraction < DROPPED ? dropConnection() : { done: args.ref };
  }
}
