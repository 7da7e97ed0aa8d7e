import fc from 'fast-check';
import { DROPPED, fails, OK, proposes, REFUSED, says } from './run.ts';

/** What each version of the policy means, written without CEL so that the checks do not lean on the gate. */
export const POLICIES = [
  {
    rules: [
      { id: 'small', when: 'args.n <= 3', verdict: 'allow' },
      { id: 'large', tools: ['pay', 'put'], when: 'args.n > 3', verdict: 'approve' },
      { id: 'absurd', when: 'args.n > 7', verdict: 'block' },
    ],
    rulingOn: (tool, n) => (n === undefined || n > 7 ? 'block' : tool !== 'look' && n > 3 ? 'approve' : 'allow'),
  },
  {
    rules: [{ id: 'frozen', tools: ['pay'], verdict: 'block' }],
    rulingOn: (tool) => ({ look: 'allow', pay: 'block', put: 'approve' })[tool],
  },
];

const oneOf = (...weighted) => fc.oneof(...weighted.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const index = fc.nat(5);

const call = oneOf(
  [12, fc.tuple(fc.constantFrom('pay', 'pay', 'put', 'look'), fc.nat(9))],
  [1, fc.constantFrom(['pay', '{"n":'], ['pay', ''], ['nope', 1], ['give_up', '{}'])],
);

const modelResult = oneOf(
  [10, fc.array(call, { minLength: 1, maxLength: 4 }).map((calls) => proposes(...calls))],
  [2, fc.constantFrom(says('Done'), says('Half', { stop: 'length' }), says('Free', { usage: undefined }))],
  [1, fc.constantFrom(says('No', { stop: 'refusal' }), proposes(['pay', 9], ['give_up', '{}']))],
  [
    2,
    fc.constantFrom(
      fails('overloaded'),
      fails('network', { billable: true }),
      fails('no_credit', { retryable: false }),
    ),
  ],
);

const delivery = oneOf(
  [5, fc.constant(OK)],
  [
    4,
    fc.constantFrom(
      DROPPED,
      REFUSED,
      { ...OK, outcome: 'error' },
      { ...OK, outcome: 'error', transient: true },
      { status: 'accepted', text: '' },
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
      resolution: fc.constantFrom('happened', 'did_not_happen', 'send_again'),
    }),
  ],
  [3, fc.record({ kind: fc.constant('message'), interrupt: fc.boolean() })],
  [4, fc.record({ kind: fc.constant('time'), ms: fc.constantFrom(100, 2000, 40_000, 80 * 3_600_000) })],
  [2, fc.record({ kind: fc.constant('policy'), index })],
  [2, fc.record({ kind: fc.constant('resume') })],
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
  budgetTokens: fc.constantFrom(6000, 1e9, 1e9),
  /** `lag` keeps the worker from looking before the next action, as when it is slow or the run is queued. */
  actions: fc.array(fc.record({ action, lag: fc.boolean() }), { minLength: 8, maxLength: 40, size: 'max' }),
});
