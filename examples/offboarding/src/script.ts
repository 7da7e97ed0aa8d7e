import { giveUp, type Results, type Step } from '@keelson/stage';

/** Keelson reports a batch in parts, each with its count and, unless it succeeded, its outcome in brackets. */
const PART = /^For (\d+) of the items, .*:\n(?:\[(\w+)\])?/gm;

function summaryOf(report: string): string {
  const parts = [...report.matchAll(PART)];
  if (parts.length === 0) return report;
  const count = (wanted: string | undefined): number =>
    parts.reduce((sum, [, items, outcome]) => sum + (outcome === wanted ? Number(items) : 0), 0);
  return `${count(undefined)} deactivated, ${count('error')} failed, ${count('denied')} left unchanged.`;
}

export function nextStep(_request: string, { list_leavers: leavers, deactivate_accounts: report }: Results): Step {
  if (leavers === undefined) return { text: 'I will see who has left.', calls: [{ name: 'list_leavers', args: {} }] };
  if (leavers.startsWith('[')) return giveUp('I changed nothing.', 'The list of leavers could not be read');
  if (report !== undefined) return { text: summaryOf(report) };
  const { accounts } = JSON.parse(leavers) as { accounts: string[] };
  return {
    text: `I will deactivate their ${accounts.length} accounts.`,
    calls: [{ name: 'deactivate_accounts', args: { accounts } }],
  };
}
