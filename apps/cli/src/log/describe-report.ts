import { plainLine } from '../terminal/escape.ts';
import { fields } from '../terminal/output.ts';
import type { Finding, Report } from './verifier.ts';

const UNPINNED = `The key is the one that this export names, and anyone can sign with a key of their own.
Only --key pins the signer: give it a fingerprint that you got from a source you trust.`;

function findingLine({ line, runId, seq, problem }: Finding): string {
  const place = [`line ${line}`, runId !== null && `run ${runId}`, seq !== null && `seq ${seq}`];
  return plainLine(`${place.filter(Boolean).join(', ')}: ${problem}`);
}

export function describeReport(report: Report & { pinned: boolean }): string {
  const { intact, runs, erased, events, unsealed, problems, findings, pinned } = report;
  const summary = fields([
    ['Tenant', report.tenantId],
    ['Run', report.runId],
    ['Exported', new Date(report.exportedAt).toJSON()],
    ['Runs', `${runs} (${erased} erased)`],
    ['Events', `${events} (${unsealed} past their run's last signature)`],
    ['Key', report.fingerprint],
  ]);
  const verdict = intact ? 'The log is intact.' : `The log is NOT intact. Problems: ${problems}`;
  return [summary, ...(pinned ? [] : [UNPINNED]), [verdict, ...findings.map(findingLine)].join('\n')].join('\n\n');
}
