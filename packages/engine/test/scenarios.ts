import fc from 'fast-check';
import { answers, DROPPED, fails, OK, proposes, REFUSED, says } from './run.ts';

const MOST_PAID = 6;

export const TOTALS = [{ name: 'paid', tools: ['pay'], amount: 'args.n', per: 'user' }];

/** Each version of the policy, and what it means, written without CEL so that the checks do not lean on the gate. */
export const POLICIES = [
  {
    rules: [
      { id: 'small', when: 'args.n <= 3', verdict: 'allow' },
      { id: 'large', tools: ['pay', 'put'], when: 'args.n > 3', verdict: 'approve' },
      { id: 'absurd', when: 'args.n > 7', verdict: 'block' },
      { id: 'sum', tools: ['pay'], when: `totals.paid > ${MOST_PAID}`, verdict: 'approve' },
      { id: 'protected', tools: ['put'], each: 'args.ids', when: 'item == 1', verdict: 'approve' },
      { id: 'root', tools: ['put'], each: 'args.ids', when: 'item == 0', verdict: 'block' },
    ],
    rulingOn(tool, { n, ids }, paid) {
      if (n === undefined || n > 7 || (tool === 'put' && ids.includes(0))) return 'block';
      const held = { look: false, pay: n > 3 || paid + n > MOST_PAID, put: n > 3 || ids?.includes(1) };
      return held[tool] ? 'approve' : 'allow';
    },
  },
  {
    rules: [{ id: 'frozen', tools: ['pay'], verdict: 'block' }],
    rulingOn: (tool) => ({ look: 'allow', pay: 'block', put: 'approve' })[tool],
  },
];

export const SWITCHES = [
  [],
  [],
  [{ scope: 'tenant' }],
  [{ scope: 'tool', name: 'pay' }],
  [{ scope: 'model', name: 'm0' }],
].map((list, id) => list.map((on) => ({ id: String(id), reason: 'Incident', ...on })));

const oneOf = (...weighted) => fc.oneof(...weighted.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const index = fc.nat(5);

const call = oneOf(
  [9, fc.tuple(fc.constantFrom('pay', 'pay', 'look'), fc.nat(9))],
  [
    4,
    fc.tuple(
      fc.constant('put'),
      fc
        .record({ n: fc.nat(5), ids: fc.array(fc.nat(3), { minLength: 1, maxLength: 4 }) })
        .map((args) => JSON.stringify(args)),
    ),
  ],
  [
    1,
    fc.constantFrom(
      ['pay', '{"n":'],
      ['pay', ''],
      ['nope', 1],
      ['give_up', '{}'],
      ['ask_human', '{"question":"Well?"}'],
    ),
  ],
);

const modelResult = oneOf(
  [10, fc.array(call, { minLength: 1, maxLength: 4 }).map((calls) => proposes(...calls))],
  [2, fc.constantFrom(says('Done'), says('Half', { stop: 'length' }), says('Free', { usage: undefined }))],
  [2, fc.constantFrom(says('No', { stop: 'refusal' }), proposes(['pay', 9], ['give_up', '{}']))],
  [
    2,
    fc.constantFrom(
      fails('overloaded'),
      fails('context_too_long', { retryable: false }),
      fails('network', { billable: true }),
      fails('no_credit', { retryable: false }),
    ),
  ],
);

const delivery = oneOf(
  [8, fc.constantFrom(answers({ yes: true }), answers({ yes: true }), answers({ yes: false }), OK)],
  [
    4,
    fc.constantFrom(
      DROPPED,
      REFUSED,
      { ...OK, outcome: 'error' },
      { ...OK, outcome: 'error', transient: true },
      { status: 'accepted', text: '' },
      { status: 'deferred', text: 'Too many at once', retryAfterMs: 100 },
    ),
  ],
);

const action = oneOf(
  [40, fc.record({ kind: fc.constant('answer'), index, modelResult, delivery })],
  [
    12,
    fc.record({
      kind: fc.constant('review'),
      index,
      decision: fc.constantFrom('approve', 'approve', 'deny'),
      terms: fc.constantFrom({}, {}, { items: [0] }, { args: { n: 2, ids: [2] } }, { args: { n: 9, ids: [2] } }),
      resolution: fc.constantFrom('happened', 'did_not_happen', 'send_again'),
    }),
  ],
  [3, fc.record({ kind: fc.constant('message'), interrupt: fc.boolean() })],
  [4, fc.record({ kind: fc.constant('time'), ms: fc.constantFrom(100, 2000, 40_000, 80 * 3_600_000) })],
  [2, fc.record({ kind: fc.constant('policy'), index })],
  [2, fc.record({ kind: fc.constant('switch'), index })],
  [2, fc.record({ kind: fc.constant('resume') })],
  [2, fc.record({ kind: fc.constant('callback'), index })],
  [3, fc.record({ kind: fc.constant('compensate') })],
  [1, fc.record({ kind: fc.constant('crash') })],
  [1, fc.record({ kind: fc.constant('cancel') })],
);

export const scenario = fc.record({
  limits: fc.record({
    turns: fc.integer({ min: 1, max: 12 }),
    toolCalls: fc.nat(12),
    tokens: fc.constantFrom(3000, 2_000_000, 2_000_000),
    seconds: fc.constantFrom(1, 900, 1e6),
    usd: fc.constantFrom(0.004, 5, 5),
  }),
  deadline: fc.constantFrom(undefined, undefined, 30_000),
  followed: fc.boolean(),
  forced: fc.boolean(),
  budgetTokens: fc.constantFrom(6000, 1e9, 1e9),
  /** `lag` keeps the worker from looking before the next action, as when it is slow or the run is queued. */
  actions: fc.array(fc.record({ action, lag: fc.boolean() }), { minLength: 8, maxLength: 40, size: 'max' }),
});
