import type { Kind } from '@/resources/screen.ts';

export const POLICY_TEMPLATES: Kind['templates'] = [
  {
    id: 'writes',
    label: 'Hold every write',
    text: `kind: Policy
name: writes
rules:
  - id: hold-writes
    when: tool.effect != "read"
    verdict: approve # Of the rules that match, block beats approve beats allow
    reason: A person checks every change
`,
  },
  {
    id: 'amounts',
    label: 'Limit an amount, with tests',
    text: `kind: Policy
name: refunds
rules:
  - id: large
    tools: [issue_refund]
    when: args.amount > 100
    verdict: approve
    reason: Above the agent's authority
  - id: absurd
    tools: [issue_refund]
    when: args.amount > 10000
    verdict: block
    reason: No refund is this large
tests:
  - name: holds a large refund
    tool: issue_refund
    args: { orderId: o-1, amount: 101 }
    expect: approve
    rule: large
`,
  },
  {
    id: 'totals',
    label: 'Cap the calls of a run',
    text: `kind: Policy
name: pace
totals:
  - name: sent
rules:
  - id: too-many
    when: totals.sent > 20
    verdict: block
    reason: A run may make 20 calls
    shadow: true # Only recorded. Remove this line to enforce the rule
`,
  },
];
