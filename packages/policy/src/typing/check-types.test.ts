import { policyResource } from '@keelson/contracts';
import { describe, expect, it } from 'vitest';
import { checkRule, checkTotal } from './check-types.ts';
import { Toolbox } from './toolbox.ts';

const [text, number] = [{ type: 'string' }, { type: 'number' }];
const object = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required });
const tool = (name, input, bind = {}) => ({
  traits: { name, effect: 'write', labels: [], builtIn: false },
  input,
  bind,
});

const PAY = {
  ...object(
    {
      amount: number,
      currency: { enum: ['EUR', 'USD'] },
      force: { type: 'boolean', default: false },
      note: { anyOf: [text, { type: 'null' }] },
      to: { $ref: '#/$defs/party' },
      lines: { type: 'array', items: { allOf: [object({ sku: text }), object({ count: { type: 'integer' } })] } },
      method: { oneOf: [object({ kind: { const: 'card' }, pan: text }), object({ kind: { const: 'bank' } })] },
      extra: { ...object({ a: text }), additionalProperties: true },
    },
    ['amount', 'currency', 'to', 'lines', 'method', 'extra'],
  ),
  $defs: { party: object({ name: text, parent: { $ref: '#/$defs/party' } }) },
};
const toolbox = new Toolbox([
  tool('pay', PAY, { customer: 'user.id' }),
  tool('look', object({ orderId: text })),
  tool('free', { type: 'object', properties: {} }),
]);

const told = (findings) => findings.map(({ isFault, message }) => `${isFault ? 'fault' : 'warning'} ${message}`);
const parse = (fields) => policyResource.parse({ kind: 'Policy', name: 'p', rules: [], ...fields });

function check(when, fields = {}, tools = toolbox) {
  const rules = [{ id: 'r', tools: ['pay'], verdict: 'block', when, ...fields }];
  const policy = parse({ rules, totals: [{ name: 'paid' }] });
  return told(checkRule(policy.rules[0], policy, tools ?? undefined));
}

describe('a rule', () => {
  it.each([
    ['args.amount + 1 > 100 && args.currency in ["EUR"] && args.force && args.customer == user.id'],
    ['has(args.note) && args.note != null && args.note.matches("x")'],
    ['!has(args.note) || args.note == "x"'],
    ['"note" in args ? args["note"] == "x" : args.?note.orValue("") == ""'],
    ['args.to.parent.parent.name == "x" && args.extra.anything == 1 && args.method.kind == "bank"'],
    ['args.lines.map(l, l.count).sum() > totals.paid && args.lines[0].sku == "a"'],
    ['calls.exists(c, c.tool == "look" && c.args.orderId == "1" && c.result.total > args.amount)'],
    ['now - timestamp("2026-01-01T00:00:00Z") > duration("1h") && "x" in tool.labels'],
    ['args.whatever.deep == 1', { tools: ['free'] }],
    ['has(args.amount) && args.amount > 10000', { tools: ['*'] }],
    ['tool.name == "pay" ? args.amount > 1 : false', { tools: ['pay', 'look'] }],
    ['item.count > 1', { each: 'args.lines' }],
    ['args.note == "x"', { verdict: 'allow' }],
  ])('is sound: %s', (when, fields = {}) => expect(check(when, fields)).toEqual([]));

  it.each([
    ['args.amuont > 1', 'fault Column 6: args has no field "amuont". Did you mean "amount"?'],
    ['true &&\n has(args.nte)', 'fault Line 2, column 11: args has no field "nte"'],
    ['args.to.parent.nam == "x"', 'Did you mean "name"?'],
    ['args.lines.exists(l, l.cuont > 1)', 'Did you mean "count"?'],
    ['cel.bind(t, args.to, t.nam == "x")', 'Did you mean "name"?'],
    ['item.sk == "x"', 'Did you mean "sku"?', { each: 'args.lines' }],
    ['run.untrustd', 'fault Column 5', { tools: ['*'] }],
    ['totals.payd > 1', 'Did you mean "paid"?'],
    ['calls.exists(c, c.outcom == "ok")', 'Did you mean "outcome"?'],
    ['calls.exists(c, c.tool == "lok")', 'fault Column 27: There is no tool "lok". Did you mean "look"?'],
    ['calls.filter(c, c.tool == "look").exists(d, d.args.orderID == "1")', 'Did you mean "orderId"?'],
    ['tool.name == "pai"', 'warning Column 14: There is no tool', { tools: ['*'] }],
    ['args.amuont > 1', 'warning Column 6', { tools: ['p*'] }],
    ['args.amount == "500"', 'args.amount is a number, but "500" is text'],
    ['args.currency in ["EUR", "usd"]', 'never "usd". Did you mean "USD"?'],
    ['"writ" == tool.effect', 'Did you mean "write"?'],
    ['args.amount', 'is a number, not true or false'],
    ['item == 1', 'fault Column 1: There is an item only in a rule with `each`'],
    [undefined, 'args.to is an object, not a list', { each: 'args.to' }],
    ['args.note == "x"', 'warning Column 6: args.note may be missing'],
    ['args.amount > 1', 'warning Column 6: args.amount may be missing', { tools: ['pay', 'look'] }],
  ])('is told of %s', (when, message, fields = {}) => {
    expect(check(when, fields)).toEqual([expect.stringContaining(message)]);
  });

  it("of the operator's is checked without tools", () => {
    expect(check('args.x == 1 && tool.name == "y" && agent.nme == "z"', {}, null)).toEqual([
      expect.stringContaining('Did you mean "name"?'),
    ]);
  });
});

it.each([
  ['args.currency', 'is text, not a number'],
  ['args.amont', 'Did you mean "amount"?'],
  ['user.weight', 'can read only args'],
])('refuses the amount %s', (amount, message) => {
  const [total] = parse({ totals: [{ name: 't', tools: ['pay'], amount }] }).totals;
  expect(told(checkTotal(total, toolbox))).toEqual([expect.stringContaining(message)]);
});
