# It stays on the script under --model, since its run is one of the demo's samples.
kind: Agent
name: offboarder
description: Deactivates the accounts of people who have left.
model: scripted
directives: |
  Deactivate the accounts of all leavers, in one call. Then say how many were deactivated, how many failed and how
  many were left unchanged.
tools: [list_leavers, deactivate_accounts]
limits: { turns: 10, usd: 2 }
---
kind: Policy
name: offboarding
agents: [offboarder]
rules:
  - { id: leavers, tools: [deactivate_accounts], verdict: allow }
  - id: protected-accounts
    tools: [deactivate_accounts]
    each: args.accounts
    when: item.startsWith('admin-')
    verdict: approve
    reason: Other systems may depend on an administrator's account
