import { toNanos, toUsd } from '@keelson/contracts';
import type { Dice } from './dice.ts';

/** `roomy` never runs out of money. `shared` has one allowance that does, and `personal` one for each end user. */
export const TENANTS = ['roomy', 'shared', 'personal'] as const;
export type TenantName = (typeof TENANTS)[number];

export const TOOLS = { look_up: 'read', file_note: 'idempotent', pay: 'write' } as const;
export type ToolName = keyof typeof TOOLS;

/** What the policy and the reviewer make of a call. */
export type Fate = 'allowed' | 'approved' | 'denied' | 'blocked';

export interface PlannedCall {
  tool: ToolName;
  /** `ref` is the call's name in the tool server's ledger, which therefore relies on no id of Keelson's. */
  args: { ref: string; amount: number };
  fate: Fate;
}

export interface PlannedRun {
  number: number;
  tenant: TenantName;
  user: string;
  turns: PlannedCall[][];
}

export const PAY_NANOS = toNanos(0.01);
export const MODEL = { price: { input: 1, output: 2 }, usage: { input: 100, output: 20 }, answerNanos: 140_000 };

const AMOUNTS: Record<Fate, number> = { allowed: 50, approved: 500, denied: 600, blocked: 50_000 };

const RULES = [
  { id: 'routine', when: 'args.amount <= 100', verdict: 'allow' },
  { id: 'large', when: 'args.amount > 100', verdict: 'approve' },
  { id: 'absurd', when: 'args.amount > 10000', verdict: 'block' },
];

const CALLS: readonly (readonly [ToolName, Fate])[] = [
  ['look_up', 'allowed'],
  ['look_up', 'allowed'],
  ['file_note', 'allowed'],
  ['file_note', 'allowed'],
  ['pay', 'allowed'],
  ['pay', 'allowed'],
  ['pay', 'allowed'],
  ['pay', 'allowed'],
  ['pay', 'allowed'],
  ['pay', 'approved'],
  ['pay', 'denied'],
  ['pay', 'blocked'],
];

/** Runs with neighbouring numbers start together, so those of one end user race for that user's allowance. */
const RUNS_IN_A_ROW_PER_USER = 25;
const USER_NANOS = toNanos(0.08);
/** The share of its planned payments that the tenant `shared` can afford. */
const AFFORDABLE = 0.7;

export const isPermitted = ({ fate }: PlannedCall): boolean => fate === 'allowed' || fate === 'approved';

const listOf = <Item>(length: number, make: (index: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index));

function planCall(dice: Dice, ref: string): PlannedCall {
  const [tool, fate] = dice.for('call', ref).pick(CALLS);
  return { tool, fate, args: { ref, amount: AMOUNTS[fate] } };
}

function planRun(dice: Dice, number: number): PlannedRun {
  const turns = listOf(dice.for('turns', number).between(2, 4), (turn) =>
    listOf(dice.for('calls', number, turn).between(1, 2), (place) => planCall(dice, `${number}.${turn}.${place}`)),
  );
  const user = `user-${Math.floor(number / RUNS_IN_A_ROW_PER_USER)}`;
  return { number, tenant: TENANTS[number % 5] ?? 'roomy', user, turns };
}

/** What every run will ask for, and what ought to come of it. */
export class Workload {
  readonly runs: PlannedRun[];
  /** In billionths of a dollar. */
  readonly ceilings: Record<TenantName, number>;
  readonly #calls: Map<string, { call: PlannedCall; run: PlannedRun }>;

  constructor(dice: Dice, runs: number) {
    this.runs = listOf(runs, (number) => planRun(dice, number));
    this.#calls = new Map(this.runs.flatMap((run) => run.turns.flat().map((call) => [call.args.ref, { call, run }])));
    const payments = [...this.#calls.values()].filter(
      ({ call, run }) => run.tenant === 'shared' && call.tool === 'pay' && isPermitted(call),
    );
    const shared = Math.ceil(payments.length * AFFORDABLE) * PAY_NANOS;
    this.ceilings = { roomy: toNanos(runs), shared, personal: USER_NANOS };
  }

  find(ref: unknown): { call: PlannedCall; run: PlannedRun } {
    const found = this.#calls.get(String(ref));
    if (!found) throw new Error(`No call ${String(ref)} was planned`);
    return found;
  }

  resourcesOf(tenant: TenantName, urls: Record<ToolName | 'model', string>): object[] {
    const input = { type: 'object', properties: { ref: { type: 'string' }, amount: { type: 'number' } } };
    const tools = Object.entries(TOOLS).map(([name, effect]) => ({
      kind: 'Tool',
      name,
      effect,
      input: { ...input, required: ['ref', 'amount'] },
      http: { url: urls[name as ToolName] },
      ...(name === 'pay' && { price: { usd: toUsd(PAY_NANOS) } }),
    }));
    const model = { provider: 'openai-compatible', model: 'scripted', baseUrl: urls.model, price: MODEL.price };
    const scope = tenant === 'personal' ? 'user' : 'tenant';
    return [
      ...tools,
      { kind: 'Model', name: 'model', ...model, maxOutputTokens: 256 },
      { kind: 'Policy', name: 'policy', rules: RULES },
      { kind: 'Agent', name: 'agent', model: 'model', tools: Object.keys(TOOLS) },
      { kind: 'Budget', name: 'budget', scope, period: 'total', usd: toUsd(this.ceilings[tenant]) },
    ];
  }
}
