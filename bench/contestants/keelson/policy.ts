interface Rule {
  id: string;
  verdict: 'allow' | 'approve' | 'block';
  when: string;
}

/** Every run is on behalf of this user, because a rule that reads a missing attribute would fail and so match. */
export const USER = { id: 'u-1042', role: 'analyst', region: 'eu', groups: ['finance', 'staff'] } as const;

/**
 * Only the last rule matches. It is last so that even a gate that stopped at its first match would evaluate all 20.
 * A rule about the time reads `now` first and ends in a test that is false, so the verdict is the same on any day.
 */
export const RULES: Rule[] = [
  { id: 'negative-turn', verdict: 'block', when: 'args.turn < 0' },
  { id: 'malformed-run', verdict: 'block', when: "!args.run.matches('^[0-9a-f-]{36}$')" },
  { id: 'reserved-run', verdict: 'block', when: "args.run.startsWith('system-') || args.run.endsWith('-archived')" },
  { id: 'path-in-run', verdict: 'block', when: "args.run.contains('..') || args.run.contains('/')" },
  { id: 'absurd-amount', verdict: 'block', when: 'has(run.metadata.amount) && run.metadata.amount > 10000' },
  { id: 'suspended-user', verdict: 'block', when: "'suspended' in user.groups" },
  { id: 'embargoed-region', verdict: 'block', when: "user.region in ['restricted', 'embargoed', 'unknown']" },
  { id: 'read-only-role', verdict: 'block', when: "user.role == 'auditor' || user.role == 'guest'" },
  { id: 'runaway', verdict: 'block', when: 'run.toolCalls > 20000 || run.turns > 20000' },
  {
    id: 'expired-contract',
    verdict: 'block',
    when: "now > timestamp('2025-12-31T23:59:59Z') && user.role == 'contractor'",
  },
  { id: 'late-turn', verdict: 'approve', when: 'args.turn >= 10000' },
  { id: 'out-of-sequence', verdict: 'approve', when: 'args.turn > run.toolCalls + 10' },
  { id: 'forced', verdict: 'approve', when: 'has(run.metadata.force) && run.metadata.force == true' },
  { id: 'service-account', verdict: 'approve', when: "user.id.startsWith('svc-') && args.turn > 100" },
  { id: 'outside-finance', verdict: 'approve', when: "!user.groups.exists(g, g == 'finance' || g == 'operations')" },
  { id: 'costly-run', verdict: 'approve', when: 'run.usd > 20000 || run.tokens > 2000000000' },
  { id: 'flagged-run', verdict: 'approve', when: "has(run.metadata.risk) && run.metadata.risk == 'high'" },
  {
    id: 'out-of-hours',
    verdict: 'approve',
    when: "(now.getHours() < 6 || now.getHours() >= 22) && user.role == 'intern'",
  },
  { id: 'weekend', verdict: 'approve', when: "now.getDayOfWeek() in [0, 6] && !('staff' in user.groups)" },
  { id: 'routine', verdict: 'allow', when: "args.turn >= 0 && size(args.run) == 36 && 'staff' in user.groups" },
];
