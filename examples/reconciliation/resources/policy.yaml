# Reads need no rule. Of the rules that match, block beats approve, and approve beats allow.
kind: Policy
name: corrections
agents: [reconciler, month-end]
rules:
  - id: small-correction
    tools: [post_correction]
    when: args.amount >= -100 && args.amount <= 100
    verdict: allow
  - id: large-correction
    tools: [post_correction]
    when: args.amount < -100 || args.amount > 100
    verdict: approve
    reason: A correction of more than $100 is beyond the agent's authority
  - id: huge-correction
    tools: [post_correction]
    when: args.amount < -10000 || args.amount > 10000
    verdict: block
    reason: A correction of more than $10,000 is never posted by an agent
